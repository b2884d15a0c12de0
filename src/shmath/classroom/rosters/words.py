"""The words of school lists, in English, Spanish, French, German and Arabic."""

import re
import unicodedata


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def letters(cell: str) -> str:
    """What the patterns match: "Pupil's first_name (legal)" is pupilsfirstname."""
    text = re.sub(r"\([^()]*\)|\u0640", "", _unaccented(cell[:200])).casefold()
    return "".join(char for char in text if char.isalnum() or char == "#")


def _pattern(*choices: str) -> re.Pattern[str]:
    return re.compile(_unaccented("|".join(choices)))


_PUPIL = (
    "(?:(?:pupil|student|child|learner|estudiante|alumn(?:o|a|oa)|élève|étudiante?|apprenant)s?"
    "|children|schüler(?:in|innen)?|ال(?:طالبة?|طلاب|طالبات|تلميذة?|تلاميذ))"
)
_ADULT = (
    "(?:teacher|tutor|instructor|assistant|staff|admin|administrator|observer|parent|guardian"
    "|carer|mother|father|profesora?|docente|maestr[oa]|padre|madre|enseignante?|professeure?"
    "|tuteur|responsable|mère|père|lehrer(?:in)?|lehrkr[aä]ft|eltern(?:teil)?|mutter|vater"
    "|erziehungsberechtigter?|(?:ال)?(?:معلم|مدرس|أستاذ)(?:ة|ون|ين)?|ولي(?:ال)?أمر)"
)
_FIRST = "(?:(?:first|given)(?:names?)?|(?:fore|christian|f)names?|vornamen?|prénoms?|الاسمالأول)"
_LAST = (
    "(?:(?:last|family)(?:names?)?|(?:sur|l)names?|(?:nach|familien|zu)name|nomdefamille"
    "|apellido(?:s|1|paterno)?|primerapellido|(?:اسم)?العائلة|الاسم(?:الأخير|العائلي)|اللقب)"
)
_NAME = "(?:names?|noms?|nombres?|ال[اإ]سم|اسم)"
_AND = "(?:and|y|et|und|و)?"
_TURNED = f"(?:name)?(?:{_LAST}{_AND}(?:{_FIRST}|nombres?)|(?:nom|name){_AND}{_FIRST})"
_WHOLE = (
    f"(?:(?:full|vollständiger)?{_NAME}(?:completo?|الكامل)?|{_TURNED}"
    f"|(?:{_FIRST}|{_NAME}){_AND}{_LAST}|{_FIRST}{_AND}(?:nom|{_LAST}))"
)
_SIDES = "boys|girls|niños|niñas|chic[oa]s|garçons|filles|jungen|mädchen|(?:ال)?(?:بنين|بنات|أولاد)"
_LIKED = "(?:preferred|chosen)"


def _of_a_pupil(*choices: str) -> re.Pattern[str]:
    heading = "|".join(choices)
    return _pattern(f"{_PUPIL}?(?:legal)?(?:{heading})(?:(?:of|del?|dela|des)?{_PUPIL})?")


# Headings of names. A heading is of the first kind that it matches.
KINDS = {
    "first": _of_a_pupil(_FIRST),
    "last": _of_a_pupil(_LAST),
    "whole": _pattern(_of_a_pupil(_WHOLE).pattern, _PUPIL),
    "second last": _of_a_pupil("segundoapellido|apellido(?:2|materno)"),
    "preferred first": _of_a_pupil(_LIKED + _FIRST, "rufname|prénom(?:dusage|usuel)"),
    "preferred last": _of_a_pupil(_LIKED + _LAST, "nomdusage"),
}
JUST_NAME = _pattern(_NAME)
SURNAME_FIRST = _of_a_pupil(_TURNED)
# Alone, these words are also titles ("Pupils"), roles ("Student") and surnames ("Child").
VAGUE = _pattern(_PUPIL, _SIDES, "first|given|last|family")
SIDES = _pattern(_SIDES)  # headings of lists that stand side by side
NICKNAME = _pattern(f"(?:{_LIKED}|nick|code|real|spitz)name|knownas|alias|apodo|surnom|pseudo")

# Headings of other columns. "Task ID" and "Parent email" do not tell children apart.
_NUMBER = "(?:id|number|num|no|nr|nummer|numéro|code|#)"
ID = _pattern(
    f"(?:{_PUPIL}|sis|user|login|local|state|unique|admission|adm|roll)+{_NUMBER}",
    f"(?:{_NUMBER}|n|رقم)(?:del?|d)?(?:{_PUPIL}|identification|الهوية)",
    "(?:sis)?id(?:number)?|upn|uln|ine|nia|dni|matrícula|matricule|identifiant",
    "username|login|(?:nombrede)?usuario|benutzername|اسمالمستخدم",
)
PERSONAL = _of_a_pupil(
    "e?mail(?:add?resse?)?|(?:direcciónde)?correo(?:electrónico)?|(?:adressede)?courriel",
    "adressee?mail|البريد(?:الإلكتروني)?",
    "dob|dateofbirth|birth(?:date|day)|fechadenacimiento|datedenaissance|geburtsdatum|تاريخالميلاد",
)
HOME = _of_a_pupil("(?:home|street)?add?resse?|dirección|domicilio|anschrift|العنوان")
ROLE = _pattern("(?:user|member)?(?:roles?|type)|rol|rolle|tipo|fonction|funktion|الدور|الصفة")
GROUP = _pattern(
    "(?:maths?|ability|table|teaching)?(?:group|set|team)(?:name)?|table|band|stream",
    "grupo|equipo|groupe|équipe|(?:lern|mathe)?gruppe|(?:ال)?(?:مجموعة|فريق)",
)
NOT_THEIR_NAME = _pattern(
    f"{_ADULT}|contact|middle|suffix|class|room|section|group|house|school|subject|course|task",
    "assignment|gender|sex|status|note|comment|language|city|town|country|nationality|ethnic",
    "grupo|curso|género|ciudad|ville|genre|klasse|gruppe|geschlecht|wohnort|الصف|الجنس|الفصل",
    "^(?:form|reg|team|level)",
)

# What cells say.
PUPIL_ROLE = _pattern(_PUPIL, "طالبة?|تلميذة?")
ADULT_ROLE = _pattern(f"(?:class|co|head|editing|nonediting|teaching)?{_ADULT}(?:e?s|e|nen)?|ta")
NOBODY = _pattern(
    f"(?:test|demo|sample|dummy|preview)(?:{_PUPIL}|user|account|benutzer)\\d*",
    f"(?:{_PUPIL}|user|usuario|utilisateur)(?:test|demo|deprueba|detest)|طالبتجريبي",
    "(?:class|group|overall)?(?:average|median|maximum|minimum)(?:score|mark)?|(?:sub)?totals?",
    "pointspossible|max(?:imum)?(?:points|marks|score)|promedio|puntosposibles|pointspossibles",
    "moyenne(?:delaclasse|générale)?|(?:klassen)?durchschnitt|mittelwert|summe|gesamt",
    "المتوسط|المعدل|المجموع|الإجمالي",
    _SIDES,
)
# One such word makes a summary of a row under the pupils.
SUMMARY = _pattern(
    "averages?|avg|median|(?:sub)?totals?|totale?s|totaux|overall|summary|highest|lowest|percent(?:age)?",
    "attendance|absent|number|pupils|students|children|promedio|resumen|alumnos|moyenne|effectif",
    "élèves|\\w*durchschnitt|mittelwert|(?:ins)?gesamt\\w*|anzahl|summe|(?:ال)?(?:متوسط|معدل|مجموع|إجمالي|عدد)",
    _SIDES,
)
SUM_OR_NAME = _pattern("mean|mode|sum|count|media|suma|somme|class|clase|classe|klasse|score|marks")
BLANK = _pattern("na|none|null|unknown|tb[acd]|0*")
HONORIFIC = re.compile(
    r"(?i)(mrs?|ms|mx|miss|dr|prof|sra?|srta|mme|mlle|monsieur|madame|herr|frau|ال[أا]ستاذة?)\.? "
)
