### Arabic (simple Modern Standard). Model-made, and not yet checked by native speakers.
### $who and its kin are a name, or "you" for the reader. WHO($who) is the name, or the message `you`.
### The reader is addressed in the generic masculine, as in schoolbooks. A named player gets wordings with no gender.
### Digits are Western, as on the cards. There are no direction marks: the page isolates variables and sums.
### Animals that serve as insults are swapped for others, so an animal's id may not be its meaning.
###
### Glossary
### card: بطاقة; star card: بطاقة نجمة; capture: صيد، يصطاد; catch, point out: كشف، يكشف; missed: فائت
### draw: يسحب; stack: الكومة; discard: المتروكة، يترك; deal: التوزيع; pass: تمرير; sign: إشارة
### turn, go: دور; try: محاولة; hint: تلميح; move: حركة; game: لعبة; opponent: المنافس
### sum: عملية; product: الناتج; fact: حقيقة; table (of play): طاولة; times table: جدول; check: اختبار
### class: صف; lesson: درس; round: جولة; task: مهمة; hand-in: تسليم; pupil: تلميذ; teacher: معلم
### profile: ملف شخصي; review: مراجعة; record: سجل; position: وضعية; coach: المدرب; tutor: المساعد; Guide: المرشد

## Everywhere

title = Shmath
tagline = اجمع أو اطرح أو اضرب أو اقسم لتصطاد النجوم.
home = الرئيسية
close = إغلاق
print = طباعة
loading = نخلط البطاقات…
reconnecting = نعيد الاتصال…
not-found = هذه الصفحة غير موجودة.
not-loaded = لم تصل الصفحة. تأكد من الاتصال، ثم أعد تحميلها.
try-again = حاول مرة أخرى
oops = لم ينجح ذلك
you = أنت
friend = صديق
versus = { $a } ضد { $b }
on-line = في السطر { $line }: { $words }
seat-first = اللاعب 1
seat-second = اللاعب 2
nickname = { $animal } { $mood }

## Bots

bots-beginner-name = المبتدئ
bots-random-name = العشوائي
bots-casual-name = الهاوي
bots-greedy-name = الطمّاع
bots-master-name = البطل
bots-guide-name = المرشد
bots-pip-name = بيب
bots-pip-about = خرج من البيضة الآن، ويفوته الكثير
bots-pip-hello =
    صَوْ صَوْ! هل تلعب معي؟
    بطاقات! أحب البطاقات!
    مرحبًا! خرجت من البيضة الآن!
bots-pip-won =
    صَوْ صَوْ! البطاقات أحبّتني. نلعب ثانية؟
    كان هذا ممتعًا! هل نكمل؟
bots-pip-lost =
    لقد نجحت! صَوْ صَوْ، مرحى!
    أصفّق لك بجناحيّ!
bots-pip-praise =
    واو! كيف فعلت ذلك؟
    صَوْ! ما أجمل لمعانها!
    أريد أن أحسب مثلك!
bots-pip-slip =
    صَوْ! لقد كشفتني!
    أوه! ما زلت أتعلّم.
    شكرًا لأنك علّمتني!
bots-pip-stars =
    نجحت! نجحت!
    صَوْ! إنها تلمع!
    انظر ماذا وجدت!
bots-pip-close =
    ريشي يرتجف من الحماس!
    النتيجة متقاربة! لا أقدر أن أنظر!
bots-pip-tie =
    متعادلان! مثل بيضتين!
    صَوْ! نجحنا معًا!
bots-momo-name = مومو
bots-momo-about = يقفز كثيرًا، ويسرح بسرعة
bots-momo-hello =
    نُطّ، نُطّ، هيا بنا!
    رفعت أذنيّ! أنا جاهز!
    لعبة؟ نعم، هيا!
bots-momo-won =
    لعبة كلها قفز ومرح! نلعب ثانية؟
    جعلتني أقفز كثيرًا! مرة أخرى؟
bots-momo-lost =
    سبقتني بقفزة!
    مرحى! خذ أحلى جزرة عندي!
bots-momo-praise =
    وقفت أذناي من الدهشة!
    يا لها من قفزة!
    أحلى من الجزر!
bots-momo-slip =
    أوه! قفزت فوقه ولم أره.
    كنت أحلم بالجزر!
    أذني غطّت عيني!
bots-momo-stars =
    نُطّ! أمسكتها!
    هذه لجُحري!
    قفزة، ثم نجمة!
bots-momo-close =
    شواربي ترتعش!
    النتيجة متقاربة! لا أستطيع الجلوس!
bots-momo-tie =
    وصلنا معًا!
    قفزة بقفزة! نلعب ثانية؟
bots-ziggy-name = زيغي
bots-ziggy-about = يلتقط النجوم كما يلتقط الذباب
bots-ziggy-hello =
    نَقْ نَقْ! أنا جائع وأريد نجومًا.
    أهلًا بك في بِركتي!
    اجلس على ورقة الزنبق!
bots-ziggy-won =
    نجوم لذيذة. عُد إلى بِركتي قريبًا!
    جعلتني أسبح بكل قوتي! مرة أخرى؟
bots-ziggy-lost =
    طَشّ! لقد قفزت من فوقي.
    البِركة كلها تهتف لك!
bots-ziggy-praise =
    نَقْ! أسرع من لساني!
    يا لها من غطسة!
    كانت تبدو لذيذة!
bots-ziggy-slip =
    نَقْ نَقْ! نظرك قوي!
    أوه! كنت أراقب ذبابة.
    طَشّ! انزلقت عن ورقتي!
bots-ziggy-stars =
    يَمّ! لذيذة.
    هَمّ! وجبة صغيرة.
    ممم، مقرمشة!
bots-ziggy-close =
    البِركة كلها تتفرّج!
    يا للحماس! النتيجة متقاربة!
bots-ziggy-tie =
    ورقتي تتّسع لاثنين!
    النصف لك والنصف لي. نزهة جميلة!
bots-finn-name = فِن
bots-finn-about = ماكر، ويراقب البطاقة المتروكة
bots-finn-hello =
    هل أنت مستعد للمطاردة؟
    مشّطت ذيلي لهذه اللعبة.
    أهلًا بالضيف الذكي!
bots-finn-won =
    مطاردة ممتعة. هل نعيدها؟
    احتجت إلى كل حِيَلي!
bots-finn-lost =
    أنت أذكى من الثعلب!
    أحيّيك يا بطل!
bots-finn-praise =
    حركة ماكرة! أعجبتني.
    هل أنت من عائلة الثعالب؟
    أحسنت يا صديقي.
bots-finn-stars =
    خطوات هادئة وحساب سريع.
    شممت رائحتها من بعيد.
    إلى وكري مباشرة.
bots-finn-close =
    نحن جنبًا إلى جنب!
    ذيلي يرتعش من الحماس!
bots-finn-tie =
    ثعلبان في وكر واحد.
    حيلة بحيلة. مرة أخرى؟
bots-luna-name = لونا
bots-luna-about = حكيمة، وتفكر في الخطوات القادمة
bots-luna-hello =
    خذ وقتك. أنا لا أستعجل أبدًا.
    هوو! ليلة جميلة للحساب.
    يسعدني أن أراك.
bots-luna-won =
    شكرًا على اللعب. سأنتظرك هنا.
    كل لعبة تزيدنا حكمة.
bots-luna-lost =
    هوو هوو! قليلون من يغلبونني.
    سأحكي للقمر عن فوزك.
bots-luna-praise =
    هوو! حساب جميل.
    عيناك حادّتان مثل عينيّ.
    هذا تفكير دقيق.
bots-luna-stars =
    نجمة أخرى لسمائي.
    للصبر ثماره.
    ما أهدأ ضوءها.
bots-luna-close =
    حتى أنا لا أعرف النهاية.
    الغابة تحبس أنفاسها.
bots-luna-tie =
    متساويان مثل جناحيّ.
    عقلان حكيمان. هل نكمل؟

## Start

start-learn = كيف ألعب؟
start-learn-about = تعلّم في لعبة قصيرة
start-computer = العب مع الحاسوب
start-local = لاعبان
start-friend = العب مع صديق
start-rules = القواعد
start-record = افتح سجلًا
start-practice = تدريب
start-join = انضم إلى صف
start-teach = للمعلمين
start-games = ألعابك
start-rivals = من تلعب معهم
start-resume = تابِع
start-your-turn = دورك
start-their-turn = في الانتظار
start-finished = انتهت
start-credit = لعبة Shmath من ابتكار Abbi Pittman، من موقع pagat.com.
start-play = العب
start-more-games = ألعاب أخرى: { $n }

## Setup

setup-go = وزّع البطاقات
setup-invite = أنشئ الرابط
setup-options = التلميحات والمزيد
setup-name = اسمك
setup-partner = اسم اللاعب الآخر
setup-hints = تلميحات لك
setup-partner-hints = تلميحات للاعب الآخر
setup-tutor = المساعد: ساعدني في الاختيار
setup-rules = القواعد
setup-pace = سرعة الحاسوب
setup-paces-250 = سريع
setup-paces-1300 = عادي
setup-paces-2200 = بطيء
setup-practise = على ماذا تريد أن تتدرب؟
setup-either-way = بأي ترتيب في − و ÷
setup-who = مع من ستلعب؟
setup-tries = ثلاث محاولات في الدور
setup-dots = أعداد مع نقاط على البطاقات
setup-guest = شخص كبير
setup-original = لعبة Abbi Pittman: العمليات الأربع، وأوراق مخلوطة، وبلا أفضلية
setup-once = لهذه المرة فقط. لتغيير ما تتدرب عليه كل يوم:

## Table

table-label = الطاولة
table-stack = الباقي
table-stack-label = الباقي في الكومة: { $n }
table-drawn = المسحوبة
table-discard = المتروكة
table-discard-label = المتروكة: { $card }.
table-drawn-label = المسحوبة: { $card }.
table-discarded = لا صيد
table-away = ليس هنا
table-here = هنا
table-cards-of =
    { $who ->
        [you] بطاقاتك
       *[other] بطاقات { $who }
    }
table-stars =
    { $n ->
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $n } نجوم
        [many] { $n } نجمة
       *[other] { $n } نجمة
    }
table-points =
    { $n ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $n } نقاط
        [many] { $n } نقطة
       *[other] { $n } نقطة
    }
table-tries = المحاولات الباقية: { $n }
table-product = الناتج { $n }
table-took = بالبطاقة المتروكة

## Controls

controls-draw = اسحب بطاقة
controls-take = خذ المتروكة
controls-pass = لا صيد
controls-allow = لا أرى صيدًا
controls-clear = امسح
controls-hint = تلميح
controls-more-hint = المزيد
controls-type = اكتب العملية
controls-type-example = أو اكتب 8+2=10
controls-keyboard = لوحة المفاتيح
controls-sum = عمليتك
controls-take-this = خذ هذه البطاقة
controls-next = التالي
controls-keypad = لوحة الأرقام
controls-erase = احذف
controls-check = تحقّق
controls-type-product = 2x5=10 wins A

## Prompt

prompt-draw = دورك. اسحب بطاقة.
prompt-draw-or-take = دورك. اسحب بطاقة، أو اصطد بالمتروكة.
prompt-capture = هل تصطاد البطاقة { $n }؟ المس إحدى بطاقاتك، أو «لا صيد».
prompt-challenge = في رأي { $who } لا صيد بالبطاقة { $n }. هل تكشف صيدًا؟ ابدأ ببطاقة من بطاقات منافسك.
prompt-own = المس إحدى بطاقاتك.
prompt-their-own = المس إحدى بطاقات منافسك.
prompt-operator = الآن المس إشارة.
prompt-target = ما الناتج؟ المس بطاقته عند منافسك.
prompt-your-target = ما الناتج؟ المس بطاقته عندك.
prompt-waiting-choose = دور { $who }.
prompt-waiting-capture = دور { $who } في البحث عن صيد…
prompt-waiting-challenge = دور { $who } في البحث عن صيد فائت…
prompt-waiting-over = انتهت اللعبة.
prompt-watching = أنت تشاهد.
prompt-to =
    { $who ->
        [you] { $what }
       *[other] { $who }: { $what }
    }
prompt-catch = في رأي { $who } لا صيد بالبطاقة { $n }. لتكشف صيدًا، المس إحدى بطاقات منافسك. أو العب دورك.
prompt-product = ما ناتج { $sum }؟ اكتبه.
prompt-wins = نعم، { $n }! المس بطاقة يربحها هذا الناتج، أو جرّب غيره.
prompt-pointed =
    { $keeper ->
        [you] بفضل { $finder } انكشف الصيد { $sum }. هذه البطاقات لك.
       *[other] { WHO($finder) }: تم كشف { $sum }. البطاقات من نصيب { $keeper }.
    }
prompt-missed = كان هناك صيد مختبئ: { $sum }. ستجد التالي!
prompt-missed-product = كان هناك صيد مختبئ: { $sum } تربح البطاقة { $n }.
prompt-out-of-tries = انتهت المحاولات، ولا بأس.
prompt-their-sums = استعمل عمليات { $who }.
prompt-ending-near = الأدوار الأخيرة!
prompt-ending-last = الدور الأخير!

## Hint

hint-none = لا صيد بهذه البطاقة.
hint-exists = نعم، يوجد صيد!
hint-own = استخدم البطاقة { $n }.
hint-operator = استخدم البطاقة { $n } والإشارة { $sign }.
hint-answer = جرّب { $sum }.
hint-discard = يمكنك الصيد بالمتروكة!
hint-target = استخدم البطاقة { $own } لتربح البطاقة { $n }.
hint-catch = نعم، يوجد صيد ببطاقات منافسك!

## Said

said-turn-captured =
    { $who ->
        [you] اصطدت: { $sum }.
       *[other] صيد من نصيب { $who }: { $sum }.
    }
said-turn-took =
    { $who ->
        [you] أخذت المتروكة: { $sum }.
       *[other] صيد بالمتروكة من نصيب { $who }: { $sum }.
    }
said-turn-pointed =
    { $who ->
        [you] انكشف صيد، وصار من نصيبك: { $sum }.
       *[other] انكشف صيد، وصار من نصيب { $who }: { $sum }.
    }
said-turn-discarded = تُركت البطاقة.
said-score = النجوم
said-drew =
    { $who ->
        [you] سحبت { $card }.
       *[other] بطاقة { $who } المسحوبة: { $card }.
    }
said-passed =
    { $who ->
        [you] أنت لا ترى صيدًا.
       *[other] في رأي { $who } لا يوجد صيد.
    }
said-list = { $label }: { $items }.
said-new-cards =
    { $who ->
        [you] الجديد عندك: { $cards }.
       *[other] الجديد عند { $who }: { $cards }.
    }

## Menu

menu-open = القائمة
menu-sound = الصوت
menu-read-table = اقرأ لي ما على الطاولة
menu-resign =
    { $who ->
        [you] انسحاب
       *[other] انسحاب { $who }
    }
menu-resign-sure =
    { $who ->
        [you] هل تنسحب من هذه اللعبة؟ ستُحسب خسارة.
       *[other] { $who }، هل نسجّل انسحابك من هذه اللعبة؟ ستُحسب خسارة.
    }
menu-keys = بلوحة المفاتيح: يعمل Tab و Enter في كل مكان. أو اكتب: draw أو 8+2=10 أو take 8/2=4 أو pass أو allow أو hint أو table.
menu-hints-for =
    { $who ->
        [you] تلميحات لك
       *[other] تلميحات { $who }
    }

## Result

result-tie = تعادل!
result-rematch = العب مرة أخرى
result-offered = دعوة من { $who } للعب مرة أخرى!
result-waiting = في انتظار { $who }…
result-next = إلى اللعبة التالية
result-review = مراجعة
result-learned = هذا كل شيء. هل نبدأ لعبة حقيقية؟
result-wins =
    { $who ->
        [you] لقد فزت!
       *[other] الفوز من نصيب { $who }!
    }
result-resigned =
    { $who ->
        [you] لقد انسحبت.
       *[other] انتهت اللعبة بانسحاب { $who }.
    }
result-spotted = صيد بلا مساعدة: { $unaided } من { $available }
result-catches = مرات الكشف
result-runs = أدوار متتالية بلا صيد فائت
result-won =
    { $n ->
        [one] { WHO($who) }: فوز واحد
        [two] { WHO($who) }: فوزان
        [few] { WHO($who) }: { $n } انتصارات
        [many] { WHO($who) }: { $n } فوزًا
       *[other] { WHO($who) }: { $n } فوز
    }
result-ties =
    { $n ->
        [one] تعادل واحد
        [two] تعادلان
        [few] { $n } تعادلات
        [many] { $n } تعادلًا
       *[other] { $n } تعادل
    }
result-focus = مكافأة مسائل اليوم
result-series-open = الأفضل من ثلاث؟ يكفي فوزان.
result-series-decider = الأفضل من ثلاث: اللعبة التالية تحسم!
result-series-won =
    { $who ->
        [you] فوزان! لقد فزت بالتحدي!
       *[other] فوزان! التحدي من نصيب { $who }!
    }
head-start-gets =
    { $who ->
        [you] تبدأ ومعك أفضلية بمقدار { $n ->
                [one] نجمة واحدة
                [two] نجمتين
                [few] { $n } نجوم
                [many] { $n } نجمة
               *[other] { $n } نجمة
            }.
       *[other] أفضلية { $who } في البداية بمقدار { $n ->
                [one] نجمة واحدة
                [two] نجمتين
                [few] { $n } نجوم
                [many] { $n } نجمة
               *[other] { $n } نجمة
            }.
    }
head-start-level = بلا أفضلية: البداية متساوية.
head-start-later = تُحسب الأفضلية من ألعابكما السابقة.
head-start-off = بلا أفضلية
head-start-more =
    { $who ->
        [you] نجمة أخرى لك
       *[other] نجمة أخرى لصالح { $who }
    }
head-start-stars = الأفضلية: { $n }
head-start-shrinks =
    { $who ->
        [you] أنت تتقدّم! صرت تحتاج إلى أفضلية أقل.
       *[other] تقدّم رائع من { $who }! صارت الأفضلية أقل.
    }

## Tutor

tutor-title = هل أنت متأكد؟
tutor-better = هناك اختيار أفضل.
tutor-discard = انظر إلى المتروكة أولًا.
tutor-rethink = سأفكر ثانية
tutor-play = سألعبها كما هي

## Review

review-title = مراجعة
review-result = النتيجة
review-thinking = المدرب يراجع اللعبة…
review-open-about = يراجع المدرب معك لعبة محفوظة، دورًا بعد دور.
review-pick = اختر ملف سجل
review-type-up = لعبت ببطاقات حقيقية؟ اكتب اللعبة في ملف نصي، كل دور في سطر، هكذا:
review-example = shmath 1
    first: Sara
    second: Omar
    deal 5 2 9 K / 10 3 3 7
    draw 5  5+5=10  refill A Q
    draw J  discard
review-steps = تنقّل بين الأدوار
review-previous = الدور السابق
review-next = الدور التالي
review-deal = التوزيع
review-end = النهاية
review-turn-number = الدور { $n }
review-turn-of = الدور { $n } من { $all }
review-unfinished = يتوقف السجل هنا.
review-turn-captured =
    { $who ->
        [you] سحبت البطاقة { $drawn } واصطدت: { $sum }.
       *[other] دور { $who }: سحبُ البطاقة { $drawn }، ثم صيد: { $sum }.
    }
review-turn-took =
    { $who ->
        [you] أخذت المتروكة: { $sum }.
       *[other] دور { $who }: صيد بالمتروكة: { $sum }.
    }
review-turn-pointed =
    { $who ->
        [you] سحبت البطاقة { $drawn } ومرّرت. ثم انكشف الصيد { $sum }.
       *[other] دور { $who }: سحبُ البطاقة { $drawn }، ثم تمرير. وانكشف الصيد { $sum }.
    }
review-turn-discarded =
    { $who ->
        [you] سحبت البطاقة { $drawn } وتركتها.
       *[other] دور { $who }: سحبُ البطاقة { $drawn }، ثم تركُها.
    }
review-ahead = تقدُّم
review-behind = تأخُّر
review-figures-title = اللعبة كلها
review-figures-arithmetic = العمليات
review-figures-strategy = الاختيارات
review-figures-luck = الحظ
review-moments = لحظات مهمة
review-no-moments = لا توجد لحظة تحتاج إلى نظرة ثانية.
review-verdict-forced = لم يكن هناك غير ذلك.
review-verdict-best = هذا أفضل اختيار!
review-verdict-close = هذا اختيار جيد.
review-verdict-missed =
    { $who ->
        [you] فاتك صيد.
       *[other] صيد فائت في دور { $who }.
    }
review-verdict-mistake =
    { $who ->
        [you] كان أمامك اختيار أفضل.
       *[other] كان أمام { $who } اختيار أفضل.
    }
review-show-best = أظهِر أفضل اختيار
review-try-again = جرّبها ثانية
review-once-more = حاول مرة أخرى
review-back-to-review = عودة إلى المراجعة
review-task-choose = ما الأفضل هنا؟ اسحب بطاقة، أو اصطد بالمتروكة.
review-task-capture = ابحث عن أفضل صيد. المس إحدى بطاقاتك.
review-task-challenge = لم يجد منافسك صيدًا. اكشف الصيد الأنسب لك، أو دعه يفوت.
review-outcome-forced = نعم، لقد وجدته!
review-outcome-best = نعم! هذا أفضل اختيار.
review-outcome-close = نعم! هذا قريب جدًا من الأفضل.
review-outcome-missed = يوجد صيد هنا. تابع البحث!
review-outcome-mistake = هذا صحيح، لكن هناك اختيار أفضل.
review-dealt =
    { $who ->
        [you] كان الدور الأول دورك. تنقّل بالأسهم.
       *[other] كان الدور الأول دور { $who }. تنقّل بالأسهم.
    }
review-chances-of =
    { $who ->
        [you] فرصتك: { $chance }
       *[other] فرصة { $who }: { $chance }
    }
review-graph = فرصة الفوز، دورًا بعد دور: { $values }
review-action-choose = أخذ المتروكة: { $sum }
review-action-capture = { $sum }
review-action-challenge = كشف { $sum }
review-well =
    { $who ->
        [you] صيدك بلا مساعدة: { $unaided } من { $available }.
       *[other] صيد { $who } بلا مساعدة: { $unaided } من { $available }.
    }
review-well-caught =
    { $who ->
        [you] كشفت صيدًا فات منافسك.
       *[other] بفضل { $who } انكشف صيد فات اللاعب الآخر.
    }
review-well-nothing = لا صيد بلا مساعدة هذه المرة.
review-work-spotting = لتتحسن: جرّب كل بطاقة قبل أن تقول «لا صيد».
review-work-sums = لتتحسن: أكمل العملية في ذهنك قبل أن تلمس.
review-work-hints = لتتحسن: حاول وحدك قبل أن تستعين بتلميح أو بالمساعد.
review-work-choices = لتتحسن: إذا وجدت أكثر من حركة فقارن بينها، كما في الدور { $turn }.
review-work-nothing = لا يظهر شيء يحتاج إلى تحسين.
review-work-short = كانت اللعبة قصيرة، فلم نعرف ما يحتاج إلى تحسين.
review-luck-kind = كانت البطاقات في صالحك.
review-luck-even = كان حظ البطاقات متقاربًا.
review-luck-unkind = لم تكن البطاقات في صالحك.
review-missed = صيد تجرّبه من جديد
review-practise = تدرّب على هذه الحقائق
review-more = المزيد: دورًا بعد دور، بالأرقام
review-graph-about = يبيّن الخط فرصة الفوز لو لعب الاثنان أفضل لعب من تلك اللحظة.
review-figures-sums = { $unaided } من { $available }
review-figures-sums-detail = العمليات الخاطئة: { $wrong }. الصيد بتلميح أو بالمساعد: { $hinted }.
review-figures-sums-about = العمليات: الصيد بلا مساعدة، من كل الصيد الممكن.
review-figures-choices = { $good } من { $choices }
review-figures-choices-detail = أكبر خطأ أضاع { $worst } من فرصة الفوز.
review-figures-choices-about = الاختيارات: الحركات التي تعادل الأفضل، من الحركات التي كان لها بديل.
review-figures-luck-about = الحظ: كيف تغيّرت الفرص بالتوزيع، وبكل بطاقة ظهرت بعده.
review-did =
    { $who ->
        [you]
            { $move ->
                [draw] سحبت بطاقة.
                [pass] لم تجد صيدًا.
                [allow] لم تكشف أي صيد.
                [take] أخذت المتروكة: { $sum }.
                [point] كشفت صيدًا: { $sum }.
               *[capture] اصطدت: { $sum }.
            }
       *[other]
            { $move ->
                [draw] كانت حركة { $who } سحبَ بطاقة.
                [pass] كانت حركة { $who } التمريرَ بلا صيد.
                [allow] كانت حركة { $who } تركَ البطاقة بلا كشف.
                [take] كانت حركة { $who } أخذَ المتروكة: { $sum }.
                [point] كانت حركة { $who } كشفَ صيد: { $sum }.
               *[capture] كانت حركة { $who } صيدًا: { $sum }.
            }
    }
review-should =
    { $who ->
        [you] كان الأفضل لك
       *[other] كان الأفضل أمام { $who }
    } { $move ->
        [draw] سحبَ بطاقة.
        [allow] تركَ البطاقة بلا كشف.
        [take] أخذَ المتروكة: { $sum }.
        [point] كشفَ هذا الصيد: { $sum }.
       *[capture] هذا الصيد: { $sum }.
    }
review-at-choose =
    { $who ->
        [you] كان أمامك
       *[other] كان أمام { $who }
    } سحبُ بطاقة أو أخذُ المتروكة.
review-at-capture =
    { $who ->
        [you] سحبت البطاقة { $drawn }.
       *[other] دور { $who }: سحبُ البطاقة { $drawn }.
    }
review-at-challenge =
    { $who ->
        [you] كان أمامك
       *[other] كان أمام { $who }
    } كشفُ صيد بالبطاقة { $drawn }.
review-save = احفظ السجل
review-worth =
    { $who ->
        [you] فرصتك بهذه الحركة: { $chance }
       *[other] فرصة { $who } بهذه الحركة: { $chance }
    }
review-worth-finding = إيجاد العملية مفيد حتى لو لم تتحسن الفرص. ففي اللعبة يمنحك نقاطًا!
review-unweighed = عند اختلاف العمليات أو وجود أفضلية، تقتصر المراجعة على الحساب.
review-show-capture = أظهر حلًّا
review-could = كان ممكنًا: { $sum }.

## Device

device-starting = نجهّز اللعبة…
device-unsaved = هذا المتصفح لا يسمح لـ Shmath بالحفظ الآن. يمكنك اللعب، لكن لن يبقى شيء جديد إذا أُغلقت هذه الصفحة. يواصل Shmath المحاولة.
device-install = على الشاشة الرئيسية لا يُمحى شيء، لكن Shmath يبدأ هناك فارغًا. احفظ الملف أولًا، ثم اضغط «مشاركة» و«إضافة إلى الشاشة الرئيسية»، وافتح هناك ملفك المحفوظ.
device-ok = حسنًا
device-server = اذهب إلى خادم Shmath
device-share = العبا معًا على هذه الشاشة
device-erases = يمحو Safari ما حفظه الموقع بعد سبعة أيام دون زيارة. احتفظ بنسخة في ملف.

## Invite

invite-title = ادعُ صديقًا
invite-how = دع صديقك يمسح هذا الرمز، أو أرسل إليه الرابط.
invite-qr = رمز QR للرابط
invite-link = الرابط
invite-copy = انسخ الرابط
invite-copied = تم النسخ
invite-waiting = في انتظار صديقك…
invite-loopback = يستقبل Shmath الاتصال من هذا الحاسوب فقط، فلا يفتح الرابط على جهاز آخر. لتسمح لأجهزة شبكة Wi-Fi بالدخول، أوقف Shmath بالضغط على Ctrl-C ثم شغّله هكذا:
invite-command = shmath serve --host 0.0.0.0
invite-checkout = في مجلد Shmath نفسه: python3 run.py serve --host 0.0.0.0
invite-join = انضم
invite-asks = دعوة للعب من { $who }
invite-someone = صديق يدعوك للعب
invite-game = اللعبة: { $rules }
invite-withdraw = ألغِ الدعوة
invite-own = هذا هو الحاسوب الذي يشغّل Shmath. هل أنشأت هذه الدعوة؟ إذن اتركها لصديقك.
invite-back = عودة إلى دعوتي
invite-address = إذا لم يفتح على الأجهزة الأخرى، فجرّب عنوانًا آخر

## Practice

practice-spot = ابحث عن الصيد
practice-level = المستوى
practice-levels-1 = 1: الأعداد حتى 10
practice-levels-2 = 2: كل البطاقات
practice-levels-3 = 3: عمليات صعبة
practice-operations = العمليات
practice-clock = أظهِر الساعة
practice-start = ابدأ
practice-them = المنافس
practice-progress = اللغز { $n } من { $of }
practice-ask = هل تصطاد البطاقة { $n }؟ بعض الطاولات لا صيد فيها.
practice-right = نعم! { $sum }.
practice-right-none = صحيح! لا يوجد صيد.
practice-missed = كان هناك صيد: { $sum }. سيعود لاحقًا.
practice-next = التالي
practice-done = { $n } من { $of } في المحاولة الأولى!
practice-stop = توقّف
practice-grid = حقائقك الحسابية
practice-grid-about = تتقن الحقيقة حين تعرفها بلا مساعدة في ثلاثة أيام مختلفة أو أكثر. وقد تنساها مع الوقت.
practice-grid-of = حقائق { $operation }
practice-mastered = أتقنت { $n } من { $of }

## Daily

daily-title = أفضل حركة اليوم
daily-ask = البطاقة { $n } تصطاد بأكثر من طريقة. أيها أفضل؟
daily-wrong = فرصتك بهذه الحركة { $chance }، لكن هناك أفضل منها. حاول مرة أخرى!
daily-unseen = الباقي في الكومة، بترتيب مجهول: { $ranks }.
daily-solved = تم الحل!
daily-best = الأفضل هو { $sum }: فرصتك به { $chance }.
daily-show = أرِني

## Worksheet

worksheet-title = ورقة عمل
worksheet-heading = Shmath: ابحث عن الصيد
worksheet-name = الاسم:
worksheet-how = البطاقة المسحوبة، ثم إشارة، ثم إحدى بطاقاتك = إحدى بطاقات منافسك. اكتب العملية، أو «لا صيد».
worksheet-theirs = لمنافسك
worksheet-yours = لك
worksheet-key = الإجابات
worksheet-none = لا صيد
worksheet-again = ألغاز جديدة
worksheet-how-product = اضرب البطاقة المسحوبة في إحدى بطاقاتك. الناتج، أو أحد أرقامه، يربح بطاقة من منافسك، والرقم 0 يربح 10. اكتب العملية، أو «لا صيد».
worksheet-wins = { $sum } تربح { $n }

## Pupil

pupil-code = رمز الصف
pupil-code-about = اكتب الرمز الذي على بطاقتك أو على شاشة معلمك.
pupil-go = انضم
pupil-back = عُد إلى { $code } باسم { $name }
pupil-pick = المس اسمك
pupil-no-names = كل الأسماء مأخوذة. اسأل معلمك.
pupil-hello = أنت { $name }
pupil-ready = أهلًا بك! تبدأ لعبتك حين يأذن معلمك.
pupil-finding = نبحث لك عن زميل…
pupil-paused = توقف مؤقت
pupil-paused-about = انظر إلى معلمك. لعبتك ستنتظرك.
pupil-next = العب لعبة أخرى
pupil-gone = في غياب { $who }، العب مع الحاسوب
pupil-replaced = في غيابك، أكمل الحاسوب لعبتك.
pupil-signed-out = تم تسجيل الخروج من هذا الجهاز.
pupil-again = انضم من جديد
pupil-new = هذه أول مرة لي
pupil-not-me = لست أنا
pupil-class-gone = هذا الصف لم يعد موجودًا. ربما حذفه معلمك.
pupil-other-code = اكتب رمزًا
pupil-not-me-sure = ألست { $name }؟ إذن سيُسجَّل خروج هذا الجهاز وتختار اسمًا من جديد.
pupil-over = انتهى الدرس
pupil-over-about = شكرًا على اللعب.

## Teacher

teacher-create = أنشئ الصف
teacher-rules-about = صفحة واحدة للطباعة، للعب ببطاقات حقيقية
teacher-yours = صفوفك
teacher-title = الصف { $code }
teacher-tabs-lesson = الدرس
teacher-tabs-pupils = التلاميذ
teacher-tabs-settings = إعدادات
teacher-needs-link = افتح مفتاح الصف على هذا الجهاز: رابطه أو رمزه المطبوع.
teacher-here = الحاضرون الآن: { $n }
teacher-projector = افتح شاشة العرض
teacher-start = ابدأ الجولة { $n }
teacher-start-sure = بعض الألعاب لم تنتهِ. هل تبدأ جولة جديدة رغم ذلك؟
teacher-pause = أوقف كل الشاشات مؤقتًا
teacher-resume = استئناف
teacher-open = الانضمام مفتوح
teacher-warm-up = تمهيد على كل الشاشات
teacher-keep-link = اطبع مفتاحك من «إعدادات»: فهو سبيلك الوحيد للعودة إذا نسي هذا المتصفح الصف.
teacher-tables = الطاولات
teacher-no-tables = تظهر الطاولات هنا حين تبدأ جولة.
teacher-finished = انتهت
teacher-stuck = تعثُّر
teacher-offline = بلا اتصال
teacher-stand-in = الحاسوب يلعب عن { $who }
teacher-show = اعرض
teacher-show-table = اعرض { $players } على شاشة العرض
teacher-computer = الحاسوب
teacher-show-code = اعرض الرمز من جديد
teacher-misses = صيد فائت، للعرض بلا أسماء
teacher-hints = تلميحات للصف
teacher-rules = قواعد الصف
teacher-link = مفتاح الصف
teacher-link-about = يفتح هذا الصف على أي جهاز. أعطه لزميل فتريان الصف نفسه. كل من يملكه هو المعلم.
teacher-remove = احذف هذا الصف
teacher-remove-sure = أتحذف هذا الصف مع تلاميذه ومهامه وعلاماته؟ لا يمكن التراجع عن ذلك.
teacher-joined = التلاميذ المنضمون: { $n }
teacher-left = البطاقات الباقية: { $n }
teacher-back = درّس { $title }
teacher-name = اسم الصف
teacher-shared = الأجهزة مشتركة: يُزال عمل التلميذ من الجهاز بعد إرساله، وتُخرج نهاية الدرس الجميع
teacher-no-tables-chosen = اختر بعض الجداول للتمهيد ولألعاب جداول الضرب، إلا لمن له عملياته الخاصة.
teacher-missing = هذا الصف غير موجود على الخادم. إما أنه حُذف أو أن الخادم يستخدم قاعدة بيانات أخرى. ما زال مفتاحك محفوظًا في هذا المتصفح.
teacher-forget = نسيان هذا الصف
teacher-forget-sure = أتنسى مفتاح هذا الصف؟ لن يفتحه إلا رابطه أو مفتاح مطبوع.
teacher-new = صف جديد
teacher-week-starts = يبدأ الأسبوع يوم
teacher-which = لأي صف هذا؟
teacher-first-class = أنشئ صفك أولًا. فيه تُحفظ المهام والتسليمات.
teacher-static = هنا تُحفظ صفوفك في هذا المتصفح، ويسلّم التلاميذ عملهم. مع خادم Shmath يصل العمل تلقائيًا، ويستطيع الصف اللعب في دروس مباشرة.

## Roster

roster-title = أضف إلى القائمة أو غيّرها
roster-about = اقرأ قائمة من جديد لإضافة تلاميذ أو تغيير المجموعات. من في القائمة يحتفظ بعلاماته.
roster-paste = الصق الأسماء، كل اسم في سطر
roster-read = اقرأ هذه الأسماء
roster-file = اختر ملف CSV أو TSV أو xlsx
roster-check = هل هؤلاء تلاميذك؟
roster-nobody = لا تلاميذ بعد. الصق قائمتك في الأسفل.
roster-here = هنا
roster-hints-null = مثل الصف
roster-hints-true = مفعّلة
roster-hints-false = متوقفة
roster-hints-label = التلميحات
roster-as-practice = مثل التدريب اليومي
roster-free = اجعل هذا الاسم متاحًا
roster-move = انقل إلى جهاز جديد
roster-ticket = على الجهاز الجديد، اضغط «انضم إلى صف» واكتب { $code }
roster-remove = أزِل من الصف
roster-remove-sure = هل تزيل { $name } مع كل النتائج؟
roster-confirm =
    { $n ->
        [one] استخدم هذا الاسم
        [two] استخدم هذين الاسمين
        [few] استخدم هذه الأسماء ({ $n })
        [many] استخدم هذه الأسماء ({ $n })
       *[other] استخدم هذه الأسماء ({ $n })
    }
roster-clashes = يظهر تلميذان بالاسم نفسه. في «التلاميذ»، المس أحدهما واختر ما يراه الزملاء.
roster-add-name = تلميذ آخر
roster-add = أضف
roster-add-namesake = أضف تلميذًا آخر بهذا الاسم
roster-name = الاسم
roster-wrong-name = لعب شخص آخر بهذا الاسم
roster-really = الاسم الصحيح
roster-swap = لعب كل منهما باسم الآخر
roster-reassign = انقل النتائج
roster-moved = نُقلت النتائج.
roster-moved-devices = نُقلت النتائج، ويستمر اللعب بالاسم الصحيح.
roster-doubts = راجع هذه أولًا:
roster-sheet-about = المس العناوين التي تكوّن الاسم، بدءًا بالاسم الأول. يمكنك إلغاء تحديد أسطر، أو تعديل اسم.
roster-sheet = الورقة
roster-line = السطر
roster-column = العمود { $n }
roster-name-on = الاسم في السطر { $line }
roster-replace = استبدل القائمة بدل الإضافة إليها. يبقى كل من انضم أو لعب.
roster-alike = { $new } هو التصحيح الإملائي للاسم { $old }
roster-added = أسماء مضافة ({ $n }):
roster-kept = أسماء باقية ({ $n }):
roster-dropped = أسماء محذوفة ({ $n }):
roster-back = رجوع
roster-apply = احفظ القائمة
roster-reopen = العودة إلى القائمة التي كنت تراجعها
roster-lists = في الأعمدة المختارة
roster-lists-one = اسم واحد في كل سطر
roster-lists-many = قوائم متجاورة عددها { $n }
roster-groups = عمود المجموعات
roster-groups-none = بلا مجموعات
roster-swapped-already = سبق تبديل هذه النتائج، فلم يتغير شيء.
roster-in-lessons = في الدروس
roster-regrouped = تتغير مجموعتهم ({ $n }):
roster-move-which = ستُنقل هذه النتائج. ألغِ تحديد ما هو تحت الاسم الصحيح.
roster-move-none = لا نتائج للنقل.
roster-move-game = لعبة: رأى { $n } من { $of } من الصيد
roster-move-answers = إحماء: { $n } من { $of } صحيحة
roster-move-earlier = قبل تحرير الاسم
roster-move-to = إلى { $name }
roster-move-undo = تراجع عن النقل
roster-move-undone = عادت النتائج كما كانت.
roster-on-card = الاسم القصير الذي يراه الزملاء
roster-tap = اضغط اسمًا لتصحيحه أو تغيير المجموعة أو استبدال بطاقة.
roster-move-devices = سيواصل الجهاز بالاسم الصحيح.

## Report

report-none = لا شيء في التقرير بعد.
report-by-operation = الصيد بلا مساعدة، حسب العملية
report-missed = أكثر الحقائق فواتًا، من مرات ظهورها
report-out-of = { $n } من { $of }
report-hinted = و{ $n } بتلميح
report-pupils = لكل تلميذ: الصيد بلا مساعدة، من الصيد الممكن
report-name = التلميذ
report-all = الكل
report-operation-plus = الجمع
report-operation-minus = الطرح
report-operation-times = الضرب
report-operation-divide = القسمة
report-which = أي درس
report-everything = كل شيء
report-heat = خريطة ملونة للحقائق
report-heat-about = معروفة بلا مساعدة: ✓ دائمًا تقريبًا، • نصف المرات أو أكثر، ! أقل من ذلك.
report-trend-about = الحقائق المعروفة بلا مساعدة، من الحقائق التي ظهرت.
report-whole-class = الصف كله
report-games = الألعاب
report-points = النقاط
report-help = تلزم المساعدة في

## Projector

projector-title = شاشة العرض
projector-go-to = اذهب إلى
projector-and-type = اضغط «انضم إلى صف»، واكتب
projector-closed = الانضمام مغلق.
projector-ask = البطاقة { $n } تستطيع الصيد. هل ترى كيف؟
projector-reveal = أظهِر الإجابة
projector-together = عدد مرات الصيد بلا مساعدة

## Rules

rules-title = قواعد Shmath
rules-goal = اصطد بطاقات نجوم أكثر من منافسك. بطاقات النجوم هي 10 و11 و12 و13.
rules-values = في ورق اللعب الحقيقي: A هو 1، والولد J هو 11، والملكة Q هي 12، والملك K هو 13. الأشكال لا تهم.
rules-played = البطاقة الملعوبة
rules-own = إحدى بطاقاتك
rules-target = بطاقة لمنافسك
rules-setup-title = التحضير
rules-setup = يلعب لاعبان بمجموعة من 52 بطاقة. يضع كل لاعب أربع بطاقات مكشوفة. الباقي هو الكومة، ووجهها إلى الأسفل. القرعة تحدد من يبدأ.
rules-turn-title = دورك
rules-turn =
    اسحب البطاقة العليا من الكومة. أو خذ المتروكة العليا، بشرط أن تصطاد بها.
    الصيد: البطاقة الملعوبة، ثم + أو − أو × أو ÷، ثم إحدى بطاقاتك. يجب أن يساوي الناتج إحدى بطاقات منافسك. البطاقة الملعوبة تأتي أولًا، والقسمة بلا باقٍ.
    تحتفظ بالبطاقات الثلاث. املأ الفراغين من الكومة، وابدأ بفراغك.
rules-none-title = لا صيد؟
rules-none =
    قل ذلك. إذا كشف منافسك صيدًا، فعليك أن تلعب ذلك الصيد نفسه، والبطاقات لك. وإلا فتوضع البطاقة مكشوفة فوق البطاقات المتروكة.
    لا تخسر شيئًا بعملية خاطئة. إذا اتفقتما على ثلاث محاولات، فالخطأ الثالث ينهي دورك.
rules-end-title = النهاية
rules-end = حين تنفد الكومة، أكمل الدور وعُدّ النجوم التي اصطدتها. يفوز من معه نجوم أكثر. وإذا تساوت النجوم فهذا تعادل.
rules-others = ثلاث طرق أخرى للعب، أُضيفت لهذا البرنامج
rules-standard = استخدم + أو − أو × أو ÷. البطاقة الملعوبة تأتي أولًا.
rules-plus-minus = استخدم + و − فقط. ابدأ بأي من البطاقتين.
rules-either-order = يمكن أن تأتي بطاقتك أولًا أيضًا في − و ÷.
rules-times-tables = اضرب البطاقة الملعوبة في إحدى بطاقاتك، وقل الناتج. يربح الناتج بطاقة تساويه، أو تساوي أحد أرقامه، والرقم 0 يربح 10. مثلًا: 7 × 8 = 56 تربح 5 أو 6.

## Sign

sign-plus = +
sign-minus = −
sign-times = ×
sign-divide = ÷

## Operator

operator-plus = زائد
operator-minus = ناقص
operator-times = ضرب
operator-divide = تقسيم
operator-equals = يساوي

## Card

card-letter-1 = 1
card-letter-11 = 11
card-letter-12 = 12
card-letter-13 = 13
card-name = { $n }
card-high = { $card }، بطاقة نجمة

## Set

set-plus-minus = الجمع والطرح
set-standard = العمليات الأربع
set-times-tables = جداول الضرب
set-either-order = الأربع، بأي ترتيب

## Guide

guide-start = تفوز إذا اصطدت بطاقات نجوم أكثر: من 10 فما فوق. بطاقاتك في الأسفل. اسحب بطاقة!
guide-capture = المسحوبة { $played } مع بطاقتك { $own } تعطي { $target }. المس { $own }، ثم { $sign }، ثم { $target } عند منافسك.
guide-capture-product = المس بطاقتك { $own } واكتب { $value }، لأن { $sum }. كل رقم يربح بطاقة، و0 يربح 10. المس { $target } عند منافسك!
guide-kept = البطاقات الثلاث لك، ونجومها أيضًا! وتملأ الفراغين بطاقتان جديدتان.
guide-looks = الآن يبحث المرشد عن صيد بالبطاقة { $n }.
guide-allow = المرشد لا يرى صيدًا، ودورك أن تتأكد. حقًا لا يوجد صيد، فالمس «لا أرى صيدًا».
guide-take = يمكنك أخذ المتروكة بدل السحب. { $sum }: المس بطاقتك { $own }، ثم { $sign }، ثم { $target } عند منافسك.
guide-take-product = يمكنك أخذ المتروكة بدل السحب. المس بطاقتك { $own }، واكتب { $value }، ثم المس { $target } عند منافسك.
guide-catch = فات المرشدَ صيد! أنت تختاره له، فاختر صيدًا بلا نجوم. المس بطاقته { $own }، ثم { $sign }، ثم بطاقتك { $target }.
guide-catch-product = فات المرشدَ صيد! اختر له صيدًا بلا نجوم. المس بطاقته { $own }، واكتب { $value }، ثم المس بطاقتك { $target }.
guide-draw = دورك. اسحب بطاقة.
guide-none = البطاقة { $n } لا تصطاد أي بطاقة عند منافسك، فالمس «لا صيد».
guide-checks = المرشد يتأكد: هل فاتك صيد؟
guide-discarded = كلامك صحيح، لذلك تُترك هذه البطاقة.
guide-last-draw = تنتهي اللعبة حين تنفد الكومة، فاسحب للمرة الأخيرة.
guide-alone = دورك لتجد صيدًا! استخدم البطاقة { $n } وإحدى بطاقاتك. هل تربح نجمة؟

## Coach

coach-exact = { $chance } (بالضبط)
coach-about = نحو { $chance }
coach-slim = أقل من 1%
coach-sure = أكثر من 99%
coach-cost = ما ضاع من فرصة الفوز بهذا الاختيار: { $loss }.
coach-fact-stars =
    { $stars ->
        [0] لا تربح هذه الحركة نجومًا.
        [one] تربح هذه الحركة نجمة واحدة.
        [two] تربح هذه الحركة نجمتين.
        [few] تربح هذه الحركة { $stars } نجوم.
        [many] تربح هذه الحركة { $stars } نجمة.
       *[other] تربح هذه الحركة { $stars } نجمة.
    }
coach-fact-odds = بطاقات الكومة: { $unseen }. ما يصطاد منها: { $count }. وما يربح نجمة: { $starred }.
coach-fact-open =
    { $mover ->
        [you] تبقى بطاقتك { $card } في خطر. بطاقات الكومة التي تصطادها: { $count } من { $unseen }.
       *[other] تبقى البطاقة { $card } عند { $mover } في خطر. بطاقات الكومة التي تصطادها: { $count } من { $unseen }.
    }
coach-fact-threat =
    { $next ->
        [you] بعدها، بطاقات الكومة التي تعطيك نجمة: { $count } من { $unseen }.
       *[other] بعدها، بطاقات الكومة التي تعطي { $next } نجمة: { $count } من { $unseen }.
    }
coach-fact-discard =
    { $next ->
        [you] تصبح المتروكة { $card }، فيمكنك ربح نجوم بالعملية { $equation }.
       *[other] تصبح المتروكة { $card }، فيكون بإمكان { $next } ربح نجوم بالعملية { $equation }.
    }

## Profile

profile-title = ملفي الشخصي
profile-who = من يلعب؟
profile-make = أضف اسمك وصورتك
profile-unnamed = لاعب
profile-switch = بدّل اللاعب
profile-name = الاسم الأول أو اللقب
profile-picture = الصورة
profile-done = تم
profile-add = أضف طفلًا آخر
profile-open = افتح ملفًا شخصيًا محفوظًا
profile-save = احفظ في ملف
profile-about = الملف نسخة تحتفظ بها بنفسك. فيه كل أطفال هذا الجهاز، ويُفتح على أي جهاز آخر.
profile-remove = احذف هذا الملف الشخصي
profile-remove-sure = هل تحذف ملف { $name }، بكل ما فيه من ألعاب وتقدّم على هذا الجهاز؟
profile-same = يوجد ملف باسم { $name } على هذا الجهاز. هل هو الطفل نفسه؟ «موافق» يدمج الملفين، و«إلغاء» يبقيهما منفصلين.
profile-others = هذا يخص { $name }.
profile-i-am = أنا { $name }

## Picture

picture-star = نجمة
picture-h = قلب
picture-rocket = صاروخ
picture-flower = زهرة
picture-bolt = برق
picture-moon = قمر
picture-balloon = بالون
picture-gem = جوهرة

## Today

today-title = اليوم
today-about = مسائلك ثم لعبة: نحو عشر دقائق
today-facts = مسائلك
today-game = لعبة مع { $who }
today-done = تم
today-over = هذا كل شيء لليوم!
today-over-about = ستجد أشياء جديدة في يوم آخر.

## Map

map-title = خريطتي
map-about = فُز وأنت تجد معظم صيدك بنفسك، لتنال نجمة وتقابل المنافس التالي.
map-not-earned = لتنال نجمة على خريطتك، اعثر على معظم صيدك بلا مساعدة.
map-not-level = لتنال نجمة على خريطتك، فُز هناك بلعبة بلا أفضلية.
map-beaten = فزت على { $who }
map-open = العب مع { $who }
map-closed = { $who }: الطريق لم يُفتح بعد
map-days = أيام اللعب: { $n }
map-facts = الحقائق المتقَنة: { $n }

## Grown

grown-title = للكبار
grown-heading = { $name }، { $date }.
grown-work-on = على ماذا يتدرب؟
grown-work-about = اعرض الطريقة بالقطع أو على الورق، ثم دع طفلك يقول الجواب.
grown-trend = مسار التقدم
grown-nothing = لا شيء لعرضه بعد. المسائل الأولى في «اليوم» تكشف ما يعرفه الطفل.
grown-when = التدريبات ومواعيدها
grown-right = المعروف: { $n } من { $of }
grown-did-game = لعبة ({ $rules })
grown-did-puzzles = ألغاز
grown-did-facts = عمليات سريعة
grown-did-tables = تدريب الجداول
grown-did-check = اختبار الجداول
grown-did-daily = لغز اليوم
grown-did-sitting = مسائل اليوم
grown-open = افتح المزيد من الخريطة
grown-up-to = حتى { $who }
grown-knows = ماذا يعرف؟
grown-better = هل يتحسن؟
grown-table = جدول { $n }
grown-level-quick = سريع
grown-level-inferred = معروفة غالبًا
grown-level-slow = بالحساب
grown-level-not_yet = ليس بعد
grown-level-unasked = لم تُسأل
grown-levels-about = «ليس بعد» أخطأ فيها. «معروفة غالبًا» لم تُسأل، وهي مستنتجة من مسائل أصعب. لا يُقاس الزمن في اللعبة أبدًا.
grown-weeks-about = حال المسائل في كل تاريخ. تُحسب هنا الإجابات الفعلية فقط، لذا تطول الأشرطة أيضًا كلما سُئلت مسائل أكثر.
grown-first-week = هذا هو الأسبوع الأول. يُضاف شريط لكل أسبوع بعده.
grown-timed = قياس زمن الإجابات دون إظهاره
grown-timed-about = لا تظهر أي ساعة أبدًا. عند إيقافه تُعد المسألة «معروفة» بالإجابة الصحيحة.
grown-level-known = معروفة
grown-level-untimed = صحيحة دون قياس الزمن
grown-level-faded = تحتاج إلى تذكير
grown-also = أخطاء أخرى: { $sums }.
grown-missed = الأخطاء: { $sums }
grown-times =
    { $n ->
        [zero] { $sum }
        [one] { $sum }
        [two] { $sum } (مرتان)
        [few] { $sum } ({ $n } مرات)
        [many] { $sum } ({ $n } مرة)
       *[other] { $sum } ({ $n } مرة)
    }
grown-line = { $what }: { $count }
grown-first-tries = الإجابات الصحيحة: { $n } من { $of } (لم تُحفظ بعض المحاولات الثانية)
grown-when-about = تُحسب كل إجابة، ومنها المحاولة الثانية، وطلب إظهار الطريقة يُعد خطأ. كتابة الجواب بعد رؤيته لا تُحسب.
grown-change = تغيير المسائل أو قياس الزمن

## Quiz

quiz-facts = عمليات سريعة
quiz-tables = تدريب الجداول
quiz-which = أي الجداول؟
quiz-all = إذا لم تختر، فالجداول من 2 إلى 12.
quiz-division = والقسمة أيضًا
quiz-progress = السؤال { $n } من { $of }
quiz-right = نعم!
quiz-wrong = إليك طريقة
quiz-copy = هذا هو الجواب. اكتبه.

## Check

check-title = اختبار الجداول
check-how = ثلاثة أسئلة للتدريب، ثم 25 سؤالًا في الجداول من 2 إلى 12. اكتب كل إجابة. سترى نتيجتك في النهاية.
check-unofficial = شكله مثل اختبار جداول الضرب للصف الرابع في إنجلترا، لكنه ليس ذلك الاختبار.
check-clock = وقت كل سؤال
check-seconds =
    { $n ->
        [0] بلا ساعة
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $n } ثوانٍ
        [many] { $n } ثانية
       *[other] { $n } ثانية
    }
check-warm-up = التدريب { $n } من { $of }
check-ready = الآن يبدأ الاختبار. هيا بنا؟
check-pause = استعد…
check-result = الإجابات الصحيحة: { $n } من { $of }
check-missed = للتدريب
check-results = اختبارات الجداول

## Grid

grid-fresh = لم تظهر بعد
grid-learning = في تحسّن
grid-mastered = متقَنة
grid-lately = فاتت هذا الأسبوع
grid-slipped = { $state }، لكنها فاتت هذا الأسبوع
grid-says = { $sum }: { $says }
grid-tap = المس مربعًا لتقرأه.
grid-bonus = لا تُحسب الحقائق التي فيها 1، ولا حقائق 13 الإضافية المستديرة.

## Lesson

lesson-shared = هل يتشارك التلاميذ الأجهزة؟
lesson-shared-about = إن كانوا يتشاركونها، يُسجَّل خروج الجميع عند إنهاء الدرس أو بعد مرور ليلة. تبقى النتائج مع الاسم.
lesson-shared-yes = نعم، الأجهزة مشتركة
lesson-shared-no = لا، لكل تلميذ جهازه
lesson-start = ابدأ الدرس { $n }
lesson-last = كان الدرس { $n } بتاريخ { $date }.
lesson-title = الدرس { $n }، { $date }
lesson-end = أنهِ الدرس
lesson-end-sure = بعض الألعاب لم تنتهِ، وسيُحسب ما لُعب منها. هل تنهي الدرس؟
lesson-step-warm-up = تمهيد
lesson-step-round = جولة
lesson-step-together = صيد فائت نحلّه معًا
lesson-step-summary = الملخص
lesson-no-miss = لا يوجد صيد فائت للعرض. اضغط «التالي».
lesson-same-deal = التوزيع نفسه على كل الطاولات
lesson-same-deal-about = لهذا الدرس فقط. لا يراعي جداول كل تلميذ، وفيه العدد 13.
lesson-same-seats = التوزيع نفسه، والمقعد نفسه
lesson-seat-first = من لعبوا أولًا ({ $rules })
lesson-seat-second = من لعبوا ثانيًا ({ $rules })
lesson-settings = القواعد والتلميحات في الدروس
lesson-result = اعرض النتيجة
lesson-teams = فريقان متكافئان
lesson-teams-about = تعرض شاشة العرض نقاط الفريقين، لا نقاط أي تلميذ. ومن يصل لاحقًا ينضم إلى الفريق الأصغر.
lesson-head-start = الأفضلية: { $n }
lesson-whose = العمليات
lesson-sums-own = لكل تلميذ عملياته
lesson-sums-same = العمليات نفسها للجميع
lesson-sums-original = لعبة Abbi Pittman
lesson-about-own = يلعب كل تلميذ بما اخترته له، وإلا فبتدريبه اليومي، وإلا فبآخر عمليات تدرّب عليها. والقواعد أدناه للباقين. يتقابل المتقاربون في المستوى، ويحصل الأضعف على أفضلية.
lesson-about-same = يلعب الجميع بالقواعد أدناه. يتقابل المتقاربون في المستوى، ويحصل الأضعف على أفضلية.
lesson-about-original = العمليات الأربع للجميع، بأوراق مخلوطة وبلا أفضلية.
team-sun = الشموس
team-moon = الأقمار
team-won-sun = فاز فريق الشموس!
team-won-moon = فاز فريق الأقمار!
team-won-both = تعادل!
team-extra = منها { $n } لمعادلة عدد اللاعبين
team-yours = فريقك: { $team }
team-earned = ما جمعته: { $points }.

## Cards

cards-title = بطاقات التلاميذ
cards-lost = استبدل بطاقة مفقودة
cards-cancelled = لم تعد البطاقة القديمة تعمل. البطاقات الأخرى كما هي.
cards-key = اطبع مفتاحك
cards-key-title = مفتاح المعلم
cards-print = اطبع البطاقات
cards-about = قصّها وأعط كل تلميذ بطاقته. تعمل البطاقة على أي جهاز، في المدرسة وفي البيت، ويصل العمل إلى علاماتك تلقائيًا.
cards-about-static = قصّها وأعط كل تلميذ بطاقته. متى عرف الجهاز بطاقة ذهبت تسليماته إلى سطر ذلك التلميذ.
cards-print-new = اطبع البطاقة الجديدة
cards-lost-sure = أتستبدل بطاقة { $name }؟ ستتوقف القديمة عن العمل.
cards-where = امسح هذا. أو افتح { $site } واضغط «انضم إلى صف» واكتب:

## Task

task-title = مهمتك
task-set = حدّد مهمة
task-name = العنوان
task-what = المطلوب
task-kind-games = ألعاب
task-kind-tables = تدريب الجداول
task-kind-check = اختبار الجداول
task-kind-today = التدريب اليومي
task-against = ضد
task-same-deal = التوزيع نفسه للجميع
task-questions = الأسئلة
task-share = اعرض هذا، أو انشر الرابط حيث تنشر الواجبات. من ليست معه بطاقة يرسل إليك تسليمًا.
task-local = تعمل الروابط والبطاقات فقط حيث يمكن الوصول إلى هذا الحاسوب. للواجبات استعمل موقع Shmath عامًا.
task-your-name = اسمك كما يعرفه معلمك
task-about-games =
    { $n ->
        [one] لعبة واحدة مع { $who }: { $rules }.
        [two] لعبتان مع { $who }: { $rules }.
        [few] { $n } ألعاب مع { $who }: { $rules }.
        [many] { $n } لعبة مع { $who }: { $rules }.
       *[other] { $n } لعبة مع { $who }: { $rules }.
    }
task-about-tables =
    { $n ->
        [one] سؤال واحد.
        [two] سؤالان.
        [few] { $n } أسئلة.
        [many] { $n } سؤالًا.
       *[other] { $n } سؤال.
    }
task-about-which = الجداول: { $tables }.
task-game = ابدأ اللعبة { $n } من { $of }
task-done = اكتملت المهمة يا { $name }!
task-send = أو أرسل إلى معلمك هذا الرابط، أو الملف.
task-send-file = أو احفظ الملف، وأرسله إلى معلمك.
task-hand-in = تسليمك
task-again = ابدأ من جديد
task-again-sure = هل أرسلت تسليمك؟ سيُمحى إذا بدأت من جديد.
task-due-on = موعد التسليم: { $day }
task-is-you = هل أنت { $name }؟ اختر «إلغاء» إن كنت شخصًا آخر.
task-show = اعرض هذا أمام كاميرا معلمك.
task-show-several = اعرض هذا أمام كاميرا معلمك. الصورة تتغير، فلا تحركها حتى ترى اسمك.
task-give = كلّف بالمهمة
task-reaches = تم التكليف بالمهمة. تصل تلقائيًا إلى كل تلميذ معه بطاقة.
task-share-static = تم التكليف بالمهمة. اعرض هذا، أو انشر الرابط حيث تنشر الواجبات. يرسل كل تلميذ تسليمًا، وتبيّن البطاقة لمن هو.
task-past-sure = مضى يوم { $date }. أتستعمله مع ذلك؟
task-change-due = غيّر اليوم
task-save-due = احفظ اليوم
task-ended = انتهت في { $date }
task-print = اطبع الروابط
task-left-out = ليسوا في مجموعة، فلا يُكلَّفون: { $names }.
task-is-yours = لعب أحدهم على هذا الجهاز. هل كنت أنت وحدك؟ اختر «إلغاء» إن لم يكن كذلك.
task-not-her = لست { $name }

## Marks

marks-title = التسليمات
marks-add = أضف تسليمات
marks-paste = الصق التسليمات، ولو مع نص آخر. أو أفلت ملفاتها هنا.
marks-read = اقرأها
marks-files = اختر ملفات
marks-added =
    { $n ->
        [0] لم يُضف أي تسليم جديد.
        [one] أُضيف تسليم جديد.
        [two] أُضيف تسليمان جديدان.
        [few] أُضيفت { $n } تسليمات جديدة.
        [many] أُضيف { $n } تسليمًا جديدًا.
       *[other] أُضيف { $n } تسليم جديد.
    }
marks-problem = { $where }: { $what }
marks-proof = يثبت التسليم أن لعبة لُعبت وفق القواعد. لكنه لا يثبت من لعبها، ولا بأي مساعدة.
marks-forget-sure = هل تحذف هذه التسليمات ({ $n }) من هذا الصف؟
marks-remove = أزِل
marks-doubled = لُصق الرابط مرتين متتاليتين، ويُحسب مرة واحدة.
marks-backed-up = حُفظت نسخة احتياطية، لأن هذا المتصفح قد يمحو الصف.

## Mood

mood-bold =
    { $gender ->
        [f] جريئة
       *[m] جريء
    }
mood-brave =
    { $gender ->
        [f] شجاعة
       *[m] شجاع
    }
mood-bright =
    { $gender ->
        [f] لامعة
       *[m] لامع
    }
mood-calm =
    { $gender ->
        [f] هادئة
       *[m] هادئ
    }
mood-cheery =
    { $gender ->
        [f] مبتسمة
       *[m] مبتسم
    }
mood-clever =
    { $gender ->
        [f] ذكية
       *[m] ذكي
    }
mood-cosy =
    { $gender ->
        [f] أنيقة
       *[m] أنيق
    }
mood-daring =
    { $gender ->
        [f] مغامرة
       *[m] مغامر
    }
mood-eager =
    { $gender ->
        [f] متحمسة
       *[m] متحمس
    }
mood-friendly =
    { $gender ->
        [f] محبوبة
       *[m] محبوب
    }
mood-gentle =
    { $gender ->
        [f] لطيفة
       *[m] لطيف
    }
mood-golden =
    { $gender ->
        [f] ذهبية
       *[m] ذهبي
    }
mood-happy =
    { $gender ->
        [f] سعيدة
       *[m] سعيد
    }
mood-jolly =
    { $gender ->
        [f] مرحة
       *[m] مرح
    }
mood-keen =
    { $gender ->
        [f] مجتهدة
       *[m] مجتهد
    }
mood-kind =
    { $gender ->
        [f] طيبة
       *[m] طيب
    }
mood-lively =
    { $gender ->
        [f] نشيطة
       *[m] نشيط
    }
mood-lucky =
    { $gender ->
        [f] محظوظة
       *[m] محظوظ
    }
mood-merry =
    { $gender ->
        [f] مسرورة
       *[m] مسرور
    }
mood-mighty =
    { $gender ->
        [f] قوية
       *[m] قوي
    }
mood-nimble =
    { $gender ->
        [f] رشيقة
       *[m] رشيق
    }
mood-quick =
    { $gender ->
        [f] سريعة
       *[m] سريع
    }
mood-sunny =
    { $gender ->
        [f] مشرقة
       *[m] مشرق
    }
mood-swift =
    { $gender ->
        [f] ماهرة
       *[m] ماهر
    }
mood-witty =
    { $gender ->
        [f] ظريفة
       *[m] ظريف
    }

## Animal

animal-badger = سنجاب
    .gender = m
animal-bear = مُهر
    .gender = m
animal-dolphin = دلفين
    .gender = m
animal-eagle = نسر
    .gender = m
animal-falcon = صقر
    .gender = m
animal-finch = حسّون
    .gender = m
animal-fox = غزال
    .gender = m
animal-gecko = فراشة
    .gender = f
animal-heron = نورس
    .gender = m
animal-koala = كوالا
    .gender = m
animal-lemur = هدهد
    .gender = m
animal-lion = أسد
    .gender = m
animal-lynx = فهد
    .gender = m
animal-moose = مهاة
    .gender = f
animal-otter = نحلة
    .gender = f
animal-owl = يمامة
    .gender = f
animal-panda = شبل
    .gender = m
animal-penguin = كناري
    .gender = m
animal-puffin = سنونو
    .gender = m
animal-rabbit = ظبية
    .gender = f
animal-robin = كروان
    .gender = m
animal-seal = جواد
    .gender = m
animal-tiger = نمر
    .gender = m
animal-turtle = عندليب
    .gender = m
animal-zebra = شاهين
    .gender = m

## Too

too-old = هذا المتصفح أقدم من أن يشغّل Shmath. حدّثه، أو جرّب جهازًا آخر.

## Language

language-name = العربية
language-direction = rtl
language-label = اللغة
language-browser = لغة المتصفح
language-same = مثل لغتي
language-partner = لغة اللاعب الآخر
language-unchecked = الترجمات من عمل نموذج آلي. لم يراجعها أهل اللغة بعد.

## Aloud

aloud-label = القراءة بصوت عالٍ
aloud-on = سأقرأ لك.
aloud-none = ليس في هذا الجهاز صوت لهذه اللغة، فلن يُقرأ شيء. قد تستطيع إضافة صوت من إعداداته.
aloud-again = قلها مرة أخرى
aloud-home = المس الزر البرتقالي الكبير لتلعب.
aloud-home-new = المس الزر البرتقالي الكبير لتتعلم اللعب.
aloud-offer = هل ما زلت تتعلم القراءة؟ يمكن أن تقرأ لك اللعبة بصوت عالٍ.

## Workbook

workbook-save = احفظ في مصنّف
workbook-sheet-pupils = التلاميذ
workbook-sheet-dates = حسب التاريخ
workbook-sheet-facts = الحقائق الفائتة
workbook-sheet-weeks = الأيام في كل أسبوع
workbook-sheet-tables = حسب الجدول
workbook-captures = الصيد
workbook-available = { $what }: الممكن
workbook-spotted = { $what }: بلا مساعدة
workbook-hinted = { $what }: بتلميح
workbook-wrong = العمليات الخاطئة
workbook-date = التاريخ
workbook-date-format = dd/mm/yyyy
workbook-met = ظهرت
workbook-known = عُرفت
workbook-fact = الحقيقة
workbook-missed = فاتت
workbook-remarks = ملاحظات
workbook-sheet-tasks = النتائج
workbook-right = الصحيح
workbook-of = من
workbook-gained = الزيادة
workbook-per-cent = نسبة الصحيح
workbook-week = الأسبوع
workbook-untimed = صحيح دون توقيت

## Study

study-title = لوحة الدراسة
study-open = ادرس هذه الوضعية
study-paste = وضعية مكتوبة نصًا
study-show = اعرضها
study-setup = جهّز وضعية
study-mine = بطاقات صاحب الدور
study-theirs = بطاقات اللاعب الآخر
study-card = البطاقة { $n }
study-drawn = البطاقة المسحوبة
study-passed = صاحب الدور مرّر
study-discards = البطاقات المتروكة، والعليا آخرها
study-stack = بطاقات الكومة. اتركها فارغة لتشمل كل البطاقات الأخرى.
study-score-mine = نجوم صاحب الدور
study-score-theirs = نجوم اللاعب الآخر
study-none = لا شيء
study-exact = هذه القيم دقيقة.
study-estimated = هذه القيم تقديرية، لأن بطاقات كثيرة لم تظهر.
study-to-act = دور { $who }. كل قيمة هي فرصة صاحب الدور في الفوز.
study-best = الأفضل
study-behind = أقل من الأفضل بفارق { $gap }
study-play = العبها
study-turns-up = البطاقة { $n } التي تظهر
study-back = خطوة إلى الوراء
study-share = رابط لهذه الحركات
study-cut = هذا الرابط مقطوع. اطلب الرابط كاملًا وافتحه من جديد.

## Refusal

refusal-goes-first = تفكير جيد! لكن في هذه اللعبة يجب أن تبدأ العملية بالبطاقة { $card }. جرّب غيرها.
refusal-not-played = يجب أن تكون البطاقة { $card } في العملية.
refusal-you-lack = ليست عندك البطاقة { $card }.
refusal-they-lack = ليست عند منافسك البطاقة { $card }.
refusal-no-discard = لا توجد بطاقة متروكة لتأخذها.
refusal-not-a-card = { $card } ليست بطاقة. البطاقات من 1 إلى 13.
refusal-unreadable = لم أفهم هذا. اكتب عملية مثل 8+2=10.
refusal-off-script = فكرة جيدة، لكن اتبع المرشد هذه المرة.
refusal-not-your-turn = لم يأتِ دورك بعد.
refusal-hints-off = تلميحاتك متوقفة.
refusal-long-name = أكبر عدد لحروف الاسم هو { $most }.
refusal-no-class = لا يوجد صف بهذا الرمز. تأكد منه وحاول مرة أخرى.
refusal-closed = الانضمام مغلق. اسأل معلمك.
refusal-name-taken = هذا الاسم مأخوذ. اسأل معلمك.
refusal-paused = أوقف معلمك الألعاب مؤقتًا.
refusal-nobody = لا يوجد تلاميذ هنا بعد.
refusal-no-game = هذه اللعبة ليست هنا. ربما الرابط خاطئ، أو مُحيت اللعبة.
refusal-no-token = ليس لهذا الجهاز مكان هنا.
refusal-forbidden = ليس لهذا الجهاز مكان هنا.
refusal-taken = انضم شخص آخر قبلك، لكن يمكنك المشاهدة.
refusal-slow-down = المحاولات كثيرة. انتظر قليلًا، ثم حاول مرة أخرى.
refusal-coach-busy = المدرب مشغول. حاول بعد قليل.
refusal-too-large = هذا كبير جدًا. الحد هو { $limit }.
refusal-unavailable = الخادم مشغول. لم يضِع شيء: حاول مرة أخرى.
refusal-no-rule-set = لا توجد قواعد باسم { $name }.
refusal-card-twice = في المجموعة بطاقة { $card } واحدة فقط.
refusal-card-no-class = صف هذه البطاقة غير موجود هنا. ربما حُذف. تحقق من الرمز أو اسأل معلمك.
refusal-card-replaced = استُبدلت هذه البطاقة. اطلب الجديدة من معلمك.
refusal-card-removed = الاسم الذي على هذه البطاقة لم يعد في الصف. اسأل معلمك.
refusal-rank-too-often = في المجموعة أربع بطاقات { $card } فقط، لا { $count }.
refusal-small-deck = تحتاج المجموعة إلى ثماني بطاقات للتوزيع، وبطاقة على الأقل للكومة.
refusal-not-in-stack = لم تبقَ بطاقة { $card } في الكومة.
refusal-wrong-reveal = عدد البطاقات التي تظهر هنا من الكومة هو { $wanted }، لا { $given }.
refusal-no-capture = لا صيد بهذه البطاقات الثلاث هنا.
refusal-not-text = هذا ليس ملفًا نصيًا أستطيع قراءته.
refusal-no-layouts = تحتاج الوضعية إلى الحقلين mine و theirs، هكذا: mine=5,2,9,K theirs=10,3,3,7
refusal-no-field = ليس في الوضعية حقل { $field }: استخدم { $fields }.
refusal-field-twice = الحقل { $field } مكتوب مرتين.
refusal-not-a-score = { $text } ليست نتيجة: اكتبها مثل 7-5.
refusal-two-drawn = يمكن سحب بطاقة واحدة فقط.
refusal-layout-size = لكل لاعب أربع بطاقات، لكن عددها في الحقل { $field } هو { $count }.
refusal-wrong-phase = المرحلة { $phase } لا تناسب هذه البطاقات.
refusal-high-score = النتيجة { $score } عالية جدًا: عدد بطاقات النجوم { $high }، والباقي منها على الطاولة أو في الكومة { $left }.
refusal-long-record = أكبر حجم للسجل هو 1 ميغابايت.
refusal-no-header = يبدأ السجل بالسطر «shmath 1».
refusal-newer-format = هذه النسخة من Shmath تقرأ الصيغتين 1 و2، لا الصيغة { $format }.
refusal-bad-line = لا أستطيع قراءة { $text }.
refusal-late-rules = يجب ذكر القواعد قبل التوزيع.
refusal-no-deal = ينتهي السجل قبل سطر التوزيع deal.
refusal-bad-deal = التوزيع أربع بطاقات، ثم شرطة مائلة، ثم أربع بطاقات.
refusal-dealt-twice = وُزّعت البطاقات من قبل.
refusal-mixed-suits = اكتب الشكل لكل البطاقات، أو لا تكتبه لأي منها.
refusal-turn-before-deal = يجب أن يأتي سطر التوزيع deal قبل الدور الأول.
refusal-bad-turn = لا أستطيع قراءة { $text }: جرّب draw 8  { $example }  refill 4 Q
refusal-bad-resign = اكتب «resign first» أو «resign second».
refusal-unfinished-turn = الدور الذي قبل هذا لم ينتهِ.
refusal-take-alone = لا تؤخذ المتروكة إلا للصيد بها.
refusal-wrong-discard = المتروكة العليا هي { $top }، لا { $card }.
refusal-wrong-refill = عدد البطاقات الجديدة بعد هذا الصيد هو { $wanted }، لا { $given }.
refusal-cut-short = انقطع الاتصال. حاول مرة أخرى.
refusal-too-slow = الاتصال بطيء جدًا. حاول مرة أخرى.
refusal-no-route = لم تفهم اللعبة ذلك. أعد تحميل الصفحة، ثم حاول مرة أخرى.
refusal-no-pupil = هذا التلميذ غير موجود في الصف.
refusal-no-class-game = هذه اللعبة غير موجودة في الصف.
refusal-no-turn = هذا الدور غير موجود في اللعبة.
refusal-pick-name = لهذا الصف قائمة أسماء: اختر اسمك منها.
refusal-no-round = انتظر حتى يبدأ معلمك جولة.
refusal-class-full = أكبر عدد لتلاميذ الصف هو { $most }.
refusal-overfull = مع من انضموا، يزيد عدد التلاميذ على { $most }.
refusal-class-over = أكبر عدد لألعاب الدرس هو { $most }. ابدأ الدرس التالي.
refusal-not-a-list = هذه ليست قائمة أسماء. احفظها بصيغة xlsx أو csv، أو الصق الأسماء.
refusal-bad-workbook = تعذّرت قراءة هذا المصنّف. احفظه من جديد بصيغة xlsx أو csv.
refusal-big-workbook = أكبر حجم للمصنّف بعد فك ضغطه هو 20 ميغابايت.
refusal-empty-rows = الأسطر الفارغة كثيرة جدًا. انسخ الأسماء إلى ملف جديد.
refusal-open-quote = في القائمة علامة اقتباس (") لم تُغلق.
refusal-long-line = في القائمة سطر أطول بكثير من أن يكون اسمًا.
refusal-long-roster = أكبر عدد لتلاميذ القائمة هو { $most }.
refusal-no-names = لم نجد أسماء في هذه القائمة.
refusal-long-full-name = عدد حروف { $name } يزيد على { $most }.
refusal-not-a-name = { $name } ليس اسمًا.
refusal-two-sheets = كل من الورقتين { $one } و{ $other } قد تكون قائمة الصف. اختر الصحيحة.
refusal-two-columns = كل من العمودين { $one } و{ $other } قد يكون عمود الأسماء. اختر الصحيح.
refusal-no-headings = كل من { $one } و{ $other } قد يكون اسمًا. اختر الأعمدة، بدءًا بالاسم الأول.
refusal-extra-cells = الخلايا أكثر من العناوين. ضع علامتي اقتباس حول كل اسم فيه فاصلة.
refusal-empty-column = العمود { $name } فارغ.
refusal-no-first-names = لا يوجد عمود بعنوان الاسم الأول. اختر الأعمدة، بدءًا بالاسم الأول.
refusal-one-or-two = قد يكون { $name } اسم تلميذ واحد أو اثنين. اكتبه بلا فاصلة.
refusal-no-opponent = لا يوجد منافس باسم { $name }.
refusal-bad-request = تعذّر الإرسال. أعد تحميل الصفحة، ثم حاول مرة أخرى.
refusal-stale = تغيّرت اللعبة. انظر من جديد.
refusal-restless = تغيّر إعداد التلميحات مرات كثيرة في هذه اللعبة.
refusal-no-rematch = يمكن اللعب مرة أخرى بعد لعبة منتهية خارج الصف فقط.
refusal-not-over = يجهز هذا بعد انتهاء اللعبة.
refusal-no-tutor = يعمل المساعد في اللعب مع الحاسوب فقط.
refusal-needs-server = اللعب مع صديق على جهاز آخر، أو مع صف، يحتاج إلى خادم Shmath.
refusal-no-start = لم تبدأ اللعبة. تأكد من الاتصال، ثم حاول مرة أخرى.
refusal-stopped = توقفت اللعبة. لم يضِع شيء: حاول مرة أخرى.
refusal-old-browser = هذا المتصفح قديم جدًا. يحتاج الموقع إلى Safari 16.4 أو Chrome 112 أو Firefox 115. حدّث المتصفح، أو جرّب جهازًا آخر.
refusal-storage-full = لم يتم الحفظ: لم تعد في هذا المتصفح مساحة لـ Shmath. احفظ الملفات الشخصية أو التسليمات القديمة في ملف، ثم احذفها من هنا وحاول مرة أخرى.
refusal-storage-lost = ذاكرة هذا المتصفح لا تستجيب. أغلق الصفحة وافتح Shmath من جديد.
refusal-no-engine = لم يتم تحميل المدرب. تأكد من الاتصال، ثم حاول مرة أخرى.
refusal-newer-game = تحتاج هذه اللعبة إلى أحدث نسخة من Shmath. أغلق صفحاته، ثم افتحه من جديد.
refusal-offline = تعذّر الوصول إلى الخادم. لم يضِع شيء: حاول مرة أخرى.
refusal-wrong-sum = ليس تمامًا: { $asked } لا يساوي { $result }. حاول مرة أخرى!
refusal-truth = ليس تمامًا: { $asked } لا يساوي { $result }. الصحيح هو { $truth }.
refusal-uneven = ليس تمامًا: القسمة { $asked } لها باقٍ.
refusal-not-now =
    { $phase ->
        [choose] اسحب بطاقة أولًا، أو خذ المتروكة.
        [capture] اصطد بالبطاقة التي سحبتها، أو المس «لا صيد».
        [challenge] اكشف صيدًا، أو دعه يفوت.
       *[over] انتهت اللعبة.
    }
refusal-no-operator = ليس في هذه اللعبة الإشارة { $sign }.
refusal-wins-which = الناتج { $result } صحيح! الآن قل أي بطاقة يربح.
refusal-wins-nothing = الناتج { $result } صحيح، لكنه لا يربح بطاقة. جرّب غيره.
refusal-wins-other = الناتج { $result } لا يربح البطاقة { $card }. يربح بطاقة تساويه أو تساوي أحد أرقامه، و0 يربح 10.
refusal-withdrawn = أُلغيت هذه الدعوة.
refusal-own-invitation = هذه دعوتك أنت. أرسل الرابط إلى صديقك.
refusal-large-profile = هذا أكبر من أن يكون ملفًا شخصيًا. الحد هو { $most } ميغابايت.
refusal-large-backup = هذا الملف أكبر من أن يكون نسخة احتياطية. الحد { $most } ميغابايت.
refusal-not-a-profile = هذا ليس ملفًا شخصيًا من Shmath.
refusal-not-a-backup = هذا الملف ليس نسخة احتياطية لصف.
refusal-newer-profile = حُفظ هذا الملف الشخصي بنسخة أحدث من Shmath. حدّث هذه النسخة أولًا.
refusal-damaged-profile = هذا الملف الشخصي تالف أو ناقص. احفظه من جديد على الجهاز الذي جاء منه.
refusal-many-profiles = أكبر عدد للملفات الشخصية على الجهاز هو { $most }.
refusal-class-old = حد الصف من الدروس { $lessons }، ومن النتائج { $results }. أنشئ صفًا جديدًا.
refusal-no-lesson = هذا الدرس غير موجود في الصف.
refusal-no-name = اكتب اسمًا.
refusal-same-deal = هذا سيُظهر بطاقات لم تسحبها طاولة أخرى بعد.
refusal-same-id = لهذا التسليم المعرّف نفسه الذي لتسليم { $other }. اطلبه من جديد.
refusal-damaged-link = هذا الرابط ناقص أو تالف.
refusal-damaged-backup = هذه النسخة تالفة أو ناقصة. احفظها من جديد على الجهاز الذي جاءت منه.
refusal-newer-link = أُنشئ هذا الرابط بنسخة أحدث من Shmath.
refusal-newer-backup = حُفظت هذه النسخة بإصدار أحدث من Shmath. حدّث هذا الإصدار أولًا.
refusal-no-hand-ins = لا يوجد تسليم في هذا.
refusal-no-ticket = لا توجد في هذا الصف بطاقة بهذا الرمز. تحقق منه أو اسأل معلمك.
refusal-many-hand-ins = أكبر عدد من التسليمات يُقرأ دفعة واحدة هو { $most }.
refusal-many-rows = أكبر عدد لأسطر القائمة هو { $most }. انسخ صفًا دراسيًا واحدًا إلى ملف جديد.
refusal-many-columns = أكبر عدد لأعمدة القائمة هو { $most }. انسخ الأسماء إلى ملف جديد.
refusal-many-warm-ups = أقصى عدد من تمارين التمهيد للتلميذ في الدرس هو { $most }.
refusal-not-the-task = هذه ليست المهمة المطلوبة كاملة.
refusal-not-legal = هذه ليست لعبة مكتملة وفق القواعد.
refusal-other-names = يبدو أن في العمود { $name } أسماء أيضًا، لكنه غير مستخدم.
refusal-name-order = أسماء مثل { $name } قد تبدأ باسم العائلة.
refusal-maybe-no-pupil = تأكد من أن { $name } اسم تلميذ.
refusal-maybe-whole = أسماء مثل { $name } قد يكون فيها اسم عائلة زائد. إن كان كذلك فالمس العنوان المميَّز.
refusal-repeated-name = قد يكون الاسم { $name } للتلميذ نفسه المذكور في السطر { $first }.
refusal-hidden-rows = لم تُؤخذ الأسطر المخفية في الورقة: { $count }.
refusal-odd-symbol = في الاسم { $name } رمز لا يُكتب في الأسماء. صحّحه، أو احفظ القائمة بصيغة CSV UTF-8.
refusal-others-turn = هذا ليس دور { $name }. هل هناك دور ناقص؟
refusal-moved-on = لقد تقدّم الدرس. انظر مرة أخرى.
refusal-side-by-side = قُرئت قوائم متجاورة عددها { $lists }. تأكد من أنها كلها قوائم تلاميذ.
refusal-device-elsewhere = انتقل اسمك إلى جهاز آخر، فتم تسجيل الخروج من هذا الجهاز.
refusal-device-card-replaced = استُبدلت بطاقتك. اطلب الجديدة من معلمك.
refusal-device-removed = أزال معلمك اسمك من هذا الصف.
refusal-namesake = الاسم { $name } موجود في الصف من قبل.
refusal-camera-insecure = لا يسمح المتصفح بالكاميرا إلا على عنوان https. الصق التسليمات في الأسفل بدلًا من ذلك.
refusal-camera-denied = لا تملك هذه الصفحة إذن الكاميرا. اسمح بها في إعدادات المتصفح، أو الصق التسليمات في الأسفل.
refusal-camera-missing = لا توجد كاميرا، أو يستخدمها برنامج آخر. الصق التسليمات في الأسفل بدلًا من ذلك.
refusal-damaged-child = الملف الشخصي باسم { $name } تالف عند «{ $field }». لم يُفتح شيء. احفظه من جديد على الجهاز الذي جاء منه.
refusal-damaged-row = السطر { $row } في يوميات { $name } تالف: الحقل «{ $field }» ناقص أو خاطئ. لم يُفتح شيء. احفظ الملف من جديد على الجهاز الذي جاء منه.
refusal-no-link = هذا ليس رابطًا إلى Shmath، فلم يُفتح.
refusal-other-site = هذا الرابط لنسخة أخرى من Shmath، على { $site }. لا يُفتح هنا: افتحه في المتصفح.
refusal-child-deleted = حُذف هذا الملف الشخصي من الخادم.
refusal-child-replaced = أُلغي هذا الرابط. افتح الرابط الجديد.
refusal-diary-full = لم يبقَ في الخادم مكان لهذا الملف الشخصي. لم يضِع شيء: يبقى على هذا الجهاز.
refusal-server-full = الخادم ممتلئ. لم يضِع شيء: يبقى كل شيء على هذا الجهاز.
refusal-unsent-work = بعض العمل على هذا الجهاز لم يصل إلى الخادم بعد.
refusal-no-copy = لا شيء من هذا الملف الشخصي على الخادم بعد. أعطه اسمًا أولًا.
refusal-set-aside = تعذّر على الخادم قراءة بعض الإجابات أو الإعدادات (العدد: { $n }). هي محفوظة على هذا الجهاز، ويُرسَل الباقي كالمعتاد.
refusal-newer-class = يحتاج هذا الصف إلى أحدث نسخة من Shmath. أغلق صفحاته، ثم افتحه من جديد.
refusal-which-book = في هذه النسخة عدة صفوف. اختر واحدًا.
refusal-in-lesson = أنهِ الدرس أولًا.
refusal-doubled-link = جزء من هذا الرابط مكرر. يُرجى نسخه من جديد.
refusal-no-sender = لا توجد هذه التسليمات في هذا الصف.
refusal-many-senders = يحتفظ الصف بتسليمات { $most } مرسل على الأكثر. يُرجى حذف بعضهم.
refusal-lesson-over = انتهى الدرس. أحسنت!
refusal-class-deleted = حذف معلمك هذا الصف.
refusal-no-task = هذه المهمة غير موجودة في الصف.
refusal-many-tasks = الحد الأقصى لمهام الصف: { $most }. أزل مهمة قديمة.
refusal-early-due = لا يمكن أن يسبق موعد التسليم أول يوم في المهمة.
refusal-bad-head-start = الأفضلية { $most } نجوم على الأكثر، وللاعب واحد فقط.
refusal-two-rule-sets = لا تُعرف فرص الفوز إلا إذا كانت للاعبَين العمليات نفسها.
refusal-late-head-start = يجب ذكر الأفضلية قبل التوزيع.
refusal-no-practice = التوزيعة التدريبية تكون مع الحاسوب فقط.

way-knows = تعرف { $sum }.
way-knows-one = تعرف مسألة تساعدك.
way-begin = ابدأ من { $sum }.
way-what-is = ما ناتج { $sum }؟
way-picture-array = صفوف من القطع
way-picture-frames = قطع في إطارات العشرة
way-picture-pairs = قطع في أزواج
way-picture-line = قفزات على خط الأعداد
way-count-on = ابدأ من { $start } وتقدّم { $n }!
way-count-back = ابدأ من { $start } وارجع { $n }!
way-count-up = اقفز من { $start } إلى { $whole }. كم قفزة؟
way-count-groups = كم مرة يوجد { $each } في { $whole }؟
way-doubles = { $start } ثم { $start } مرة أخرى. إنه الضعف!
way-ten-and-more = عشرة كاملة، ومعها { $n }!
way-ten-less-two = ثم اطرح { $extra }!
way-ten-less-one = اطرح { $each } مرة واحدة!
way-fill-the-frame = { $start } و{ $n } يملآن الإطار. كم المجموع؟
way-make-ten = هذه عشرة. ثم أضف { $last }!
way-take-away = خذ { $n } من { $start }. كم يبقى؟
way-take-to-ten = تبقى عشرة. ثم اطرح { $last }!
way-think-addition = كم نضيف إلى { $start } ليصبح { $whole }؟
way-think-times = كم صفًا من { $each } يعطي { $whole }؟
way-one-group = صف واحد فقط فيه { $each }!
way-one-more-group = أضف { $each } مرة أخرى!
way-one-fewer-group = اطرح { $each } مرة واحدة!
way-tens = في كل صف عشرة. عُدّ بالعشرات!
way-tens-and-ones = ثم أضف { $extra }!
way-twice = صفّان في كل منهما { $start }. إنه الضعف!
way-half-of-ten = والآن خذ النصف!
way-double-it = والآن ضاعِف الناتج!
way-double-twice = ضاعِف الناتج، ثم ضاعِفه ثانية!
way-groups-up = أكمل حتى { $whole }. كم صفًا؟
way-groups-down = ارجع إلى { $whole }. كم صفًا يبقى؟
way-near-double =
    { $move ->
        [less] والآن أنقص واحدًا!
       *[more] والآن زِد واحدًا!
    }
way-next-door =
    { $move ->
        [less] والآن أنقص واحدًا!
       *[more] والآن زِد واحدًا!
    }
way-five-and-more = ثم أضف { $extra }!
way-count-rows = في كل صف { $each }. عُدّها كلها!

things-title = أشيائي
things-about = نقاطك تفتح أشياء جديدة. المس واحدًا لتستعمله. تبقى لك كل نقاطك.
things-kind-wears = صورتي
things-kind-back = أوراقي
things-kind-cloth = طاولتي
things-next = التالي: { $thing }
things-to-go = بقي { $n }
things-opened = جديد لك: { $thing }!
things-all = كل الأشياء لك!

thing-plain = عادي
thing-party = قبعة الحفلة
thing-glasses = نظارة شمسية
thing-bow = ربطة شعر
thing-ears = أذنا أرنب
thing-wings = جناحان
thing-crown = تاج
thing-ladybird = دعسوقة
thing-melon = بطيخ
thing-tiger = نمر
thing-rainbow = قوس قزح
thing-space = الفضاء
thing-dragon = تنين
thing-sea = تحت البحر
thing-sweets = حلوى
thing-jungle = الأدغال
thing-snow = ثلج
thing-night = سماء الليل
thing-palace = قصر

sitting-new = مسألة جديدة!
sitting-over = أنهيت مسائلك!
sitting-focus = ابحث عنها في لعبتك

certificate-title = شهادة
certificate-list = شهادات للطباعة
certificate-cheer = أحسنت!
certificate-quick = سرعة في كل الحقائق:
certificate-known = معرفة بكل الحقائق:
certificate-to-13 = بأعداد ونواتج لا تتجاوز 13
finished-tables =
    { $n ->
        [1] جدول { $tables }
        [2] جدولا { $tables }
       *[other] جداول { $tables }
    }
finished-ready = اكتملت هذه المسائل. حان وقت شيء جديد.
finished-next = مستعد للمزيد؟
finished-divide = جرّب القسمة
finished-divide-about = الجداول نفسها، بالعكس
finished-keeps = ستعود الحقائق القديمة بين حين وآخر حتى لا تُنسى.
finished-take = انتقل إليها
finished-later = ليس الآن
finished-task = مهمة معلمك تحدد مسائلك، فمعلمك هو من يختار الخطوة التالية.

focus-title = توزيعة مرتّبة
focus-label = رُتّبت الأوراق لتظهر مسائل اليوم
focus-shines = على الطاولة:
focus-earned = حصلت على المكافأة

markbook-title = دفتر الدرجات
markbook-no-group = بلا مجموعة
markbook-first = صفي
markbook-pupils = التلاميذ: { $n }
markbook-elsewhere = هذا الصف ليس في هذا المتصفح. افتح نسخته الاحتياطية من صفحة المعلمين.
markbook-marks = الدرجات
markbook-tasks = المهام
markbook-all-tasks = كل المهام
markbook-weeks = حسب الأسبوع
markbook-detail = الدروس بالتفصيل
markbook-about = الحقائق السريعة هي ما يتذكره التلميذ فورًا من كل ما طُلب منه، ومعها الزيادة في الأسابيع الأخيرة. يُسمّى كل أسبوع بأول أيامه، ومعه عدد التلاميذ الذين وصل عملهم. النسبة المئوية هي نصيب الإجابات الصحيحة من الأسئلة الثابتة.
markbook-group = المجموعة
markbook-days = الأيام: { $n } من { $of }
markbook-days-a-week = أيام في الأسبوع
markbook-missing = لم يُسلَّم
markbook-awaited = منتظَر
markbook-late = متأخر
markbook-wanting = لم يكتمل العمل في أسبوع { $week }: { $names }.
markbook-hardest = أصعب المسائل، وطريقة لتعليم كل منها
markbook-hard = أخطأ فيها { $missed } وحسبها { $slow }، من { $met }.
markbook-by-group = مختلفة لكل مجموعة
markbook-topic = الجدول
markbook-table = جدول { $n }
markbook-slow = بالحساب
markbook-last-day = اليوم الأخير، إن وُجد
markbook-whose = لمن هذه؟
markbook-whose-about = طابق كل اسم مرة واحدة، فتجد تسليماته التالية سطرها وحدها. راجع الأسماء المظللة.
markbook-who-is = من هو { $name }؟
markbook-choose = اختر تلميذًا
markbook-matched = مطابَق من قبل
markbook-match = طابِق
markbook-match-all = طابِق الأسماء الجاهزة ({ $n })
markbook-unmatch = ألغِ المطابقة
markbook-sent = التسليمات: { $n }، آخرها في { $date }
markbook-wrong-clock = جاء بعض هذا العمل من جهاز ساعته خاطئة، فلا يظهر في أي أسبوع.
markbook-list-about = ابدأ بقائمة صفك. إن كان فيها عمود للمجموعات، أمكن أن تأخذ كل مجموعة مهمتها.
markbook-backup = احفظ نسخة احتياطية
markbook-restore = افتح نسخة احتياطية
markbook-restored = أُدخلت النسخة الاحتياطية.
markbook-today-about = كلّف بها مرة واحدة للفصل كله. يتدرب كل طفل على حقائقه ويلعب لعبة.
markbook-due = موعد التسليم
markbook-due-on = التسليم في { $date }
markbook-until = حتى { $date }
markbook-set-on = حُدّدت في { $date }
markbook-links = الروابط
markbook-again = كرّرها للأسبوع القادم
markbook-end = أنهِها اليوم
markbook-task-sure = أتزيل هذه المهمة؟ تبقى الأسابيع الماضية كما هي.
markbook-quick = الحقائق السريعة
markbook-days-unasked = الأيام: { $n }
markbook-spotted = الصيد: { $n }/{ $of }
markbook-short = لم يكتمل
markbook-holiday = عطلة
markbook-holiday-ask = عطلة؟
markbook-holiday-in = عطلة في أسبوع { $week }
markbook-quiet = تدرّب قليل من التلاميذ في أسبوع { $week }. هل كان عطلة؟
markbook-was-holiday = نعم، عطلة
markbook-evening = اطبع صفحة لكل تلميذ
markbook-back = العودة إلى الدرجات
markbook-line = السطر { $n }
markbook-new-pupil = تلميذ جديد

term-week = أيام هذا الأسبوع: { $n } من { $of }
term-week-done = أيام هذا الأسبوع: { $n } من { $of }. أحسنت!
term-about = يُحسب اليوم عندما تنهي مسائلك ولعبتك.
term-work = أنت تتدرب على: { $what }.
term-changed = غيّر معلمك ما تتدرب عليه. وهو الآن: { $what }.
term-strayed = افتحها لتعود إلى مسائل معلمك
term-go = اذهب إلى «اليوم»
term-hand-in = سلّم
term-somebody-else = شخص آخر؟ أضف ملفًا خاصًا به
term-leave = أزل هذه المهمة من «اليوم»
term-leave-sure = هل تزيلها؟ يبقى عملك، ويعيد رابط معلمك المهمة.
term-set = حدّد لك معلمك: { $what }.

scan-start = امسح بالكاميرا
scan-stop = أغلق الكاميرا
scan-how = يعرض كل تلميذ رمزه أمام الكاميرا حتى يظهر اسمه.
scan-pieces = أبقه ثابتًا: { $n } من { $of }
scan-other = هذا الرمز ليس تسليمًا.
scan-taken = { $name }: تم الاستلام
scan-had = { $name }: استُلم من قبل

door-progress = التقدم
door-progress-about = ما يعرفه وما يتدرب عليه
door-profile = الملف الشخصي
door-profile-about = اختيار الجداول، إضافة طفل، حفظ نسخة
door-teach-about = مهام ودفتر درجات
door-print = للطباعة
door-games = الألعاب المنتهية

keen-title = للاعبين المتحمسين
keen-daily = نهاية لعبة كل يوم، فيها صيد واحد هو الأفضل
keen-study = قيمة كل حركة، في أي وضعية
keen-record = راجع لعبة محفوظة مع المدرب
install-title = الشاشة الرئيسية أولًا
install-why = يمحو Safari تقدّم الطفل بعد سبعة أيام دون زيارة. أما على الشاشة الرئيسية فيبقى.
install-share = اضغط «مشاركة». قد تجدها في قائمة •••.
install-add = اضغط «إضافة إلى الشاشة الرئيسية».
install-open = افتح Shmath هناك، وأنشئ ملفك الشخصي.
install-mac = على Mac، اختر «ملف» ثم «إضافة إلى Dock».
install-skip = تابع في Safari
install-first = ضع Shmath على الشاشة الرئيسية أولًا
install-task = هل تفتح Shmath من الشاشة الرئيسية؟
install-task-why = إذن أنجز هذه المهمة هناك، لأن تدريبك محفوظ هناك وليس في Safari.
install-task-copy = انسخ هذا الرابط.
install-task-open = افتح Shmath من الشاشة الرئيسية.
install-task-paste = اضغط «امسح رابطًا أو الصقه».
install-task-skip = لا، سأنجزها هنا
pasted-title = امسح رابطًا أو الصقه
pasted-how = ضع الرمز أمام الكاميرا.
pasted-paste = الصق الرابط الذي نسخته
pasted-field = أو ضع الرابط هنا
pasted-open = افتح
pasted-denied = لا يملك Shmath إذن الكاميرا. اسمح بها في الإعدادات، أو الصق الرابط.
pasted-no-camera = الكاميرا لا تعمل الآن. الصق الرابط بدلًا من ذلك.
pasted-nothing = لم يُلصق شيء. انسخ الرابط أولًا، أو ضعه في الخانة.
family-title = استخدم على جهاز آخر
family-about = رمز واحد لكل أطفالك
family-kept = يُحفظ الاسم والتقدم على هذا الخادم أيضًا ({ $server })، ليبقيا في أمان ويعملا على أجهزة أخرى.
family-only-here = على هذا الجهاز فقط
family-only-sure = تُمحى نسخة { $name } من الخادم، ولن يصل جديد إلى الأجهزة الأخرى. يبقى كل شيء على هذا الجهاز.
family-only-do = امحُ نسخة الخادم
family-ask = للكبار: هل نحفظ اسم { $name } والتقدم على هذا الخادم أيضًا ({ $server })؟ هكذا لا يضيعان إذا مُسحت بيانات المتصفح، ويعملان على أجهزة أخرى.
family-keep = احفظ على الخادم
family-state-device = يُحفظ التقدم على هذا الجهاز فقط.
family-state-empty = لا شيء لحفظه بعد.
family-state-saving = جارٍ الحفظ على الخادم…
family-state-saved = آخر حفظ على الخادم: { $when }
family-state-waiting = لا يوجد اتصال. التدريب الجديد محفوظ على هذا الجهاز، ويُرسل عند عودة الاتصال بالخادم.
family-state-trouble = لم يُحفظ كل شيء على الخادم.
family-state-deleted = حُذف هذا الملف الشخصي من الخادم عبر جهاز آخر. ما زال يعمل هنا، لكن لن يُرسل شيء بعد الآن.
family-state-replaced = استُبدل رابط العائلة، لذلك يبقى التدريب الجديد على هذا الجهاز. افتح الرابط الجديد هنا ليُرسل كل شيء.
family-how = وجّه كاميرا الجهاز الآخر إلى هذا الرمز، أو أرسل إليه الرابط.
family-brings = ينقل: { $names }.
family-private = أبقِه داخل العائلة: من يملكه يستطيع رؤية التقدم وتغييره وحذفه.
family-left-out = خارج الرابط
family-nobody = لا يوجد رابط بعد، لأنه لا أحد محفوظ على الخادم.
family-cards = بطاقة لكل طفل
family-card-how = امسح الرمز لتلعب Shmath على أي جهاز. احفظه كما تحفظ المفتاح.
family-back = رجوع
family-replace = ألغِ هذا الرابط
family-replace-sure = يتوقف الرابط والبطاقات المطبوعة عن العمل، وتحصل على بديل لها. تحتفظ الأجهزة الأخرى بما لديها، لكنها لا تستقبل ولا ترسل شيئًا حتى تفتح الرابط الجديد.
family-replace-do = أنشئ رابطًا جديدًا
family-replaced = هذا هو الرابط الجديد. افتحه على أجهزتك الأخرى، واطبع بطاقات جديدة.
family-open-title = رابط العائلة
family-opening = نجلب التقدم…
family-arrived = على هذا الجهاز الآن.
family-skipped = لم تتم الإضافة.
family-cut = هذا الرابط ناقص أو تالف. انسخه كاملًا من جديد، أو امسح رمزه.
family-again = افتح الرابط من جديد، أو امسح رمزه.
family-link-replaced = أُلغي هذا الرابط. تجد الجديد على الجهاز الذي ألغاه، في «استخدم على جهاز آخر».
family-link-deleted = حُذف من الخادم ملف شخصي في هذا الرابط.
family-link-unknown = ينقص هذا الخادم ملف شخصي في هذا الرابط. افتح Shmath على جهاز فيه هذا الملف، ثم حاول من جديد.
family-link-full = هذا الجهاز ممتلئ: أقصى عدد للملفات الشخصية { $most }. احذف واحدًا من هذا الجهاز، ثم افتح الرابط من جديد.
family-no-server = ليس لهذا الموقع خادم. لاستخدام جهاز آخر، احفظ ملفًا وافتحه هناك.
family-same = هل هو الطفل نفسه؟
family-same-here = على هذا الجهاز
family-same-there = في الرابط
family-same-about = الدمج يجمع تقدم الملفين، هنا وعلى الخادم. لا يمكن التراجع عنه.
family-same-yes = نعم، ادمجهما
family-same-no = لا، أبقِ الاثنين
family-delete = هل تحذف ملف { $name }؟
family-delete-here = من هذا الجهاز
family-delete-here-about = يبقى كل شيء على الخادم والأجهزة الأخرى. للعودة تحتاج إلى الرابط أو بطاقة أو جهاز آخر.
family-delete-all = من كل مكان
family-delete-all-about = يُمحى هنا وعلى الخادم نهائيًا. تُبلَّغ الأجهزة الأخرى وتتوقف عن الإرسال.
family-delete-anyway = احذف هنا مع فقدان ذلك التدريب
family-where = أين يُحفظ التقدم
backup-title = النسخ الاحتياطية
backup-only-here = يُحفظ هذا الصف في هذا المتصفح فقط.
backup-about = تضم النسخة الاحتياطية التلاميذ وأعمالهم ومفتاح الصف، فاحفظها كما تحفظ المفتاح.
backup-join-file = ادمج نسخة
backup-which = الصف في النسخة
backup-loose = أعمال بلا صف
backup-into = الدمج مع
backup-own = لا صف آخر
backup-new = يصبح واحدًا من صفوفك. عدد التلاميذ: { $n }.
backup-new-server = ستُحفظ أسماء التلاميذ وأعمالهم على هذا الخادم.
backup-new-cards = لصف آخر هنا الرمز نفسه، فاطبع بطاقات جديدة.
backup-work = الأعمال المضافة: { $n }
backup-unread = التسليمات التالفة المتروكة: { $n }
backup-same = لن يتغير شيء.
backup-make = أضف الصف
backup-join = ادمجهما
backup-change =
    { $kind ->
        [added] اسم جديد: { $name }
        [both] شخص واحد في النسختين: { $name } و{ $to }
        [removed] حُذف في النسخة، فيُمحى هنا مع كل أعماله: { $name }
        [stays-removed] يبقى محذوفًا: { $name }
        [renamed] الاسم { $name } يصبح { $to }
        [moved] نقل { $name } إلى المجموعة { $to }
        [card] بطاقة أُلغيت في النسخة: { $name }
        [task] مهمة جديدة: { $name } ({ $to })
        [task-removed] مهمة محذوفة: { $name }
        [due] موعد جديد للمهمة { $name }: { $to }
        [holiday] عطلة: أسبوع { $to }
        [matched] التسليمات باسم { $name } تُحسب لصالح { $to }
        [unmatched] التسليمات باسم { $name } لم تعد تُحسب لأحد
       *[differs] لا تغيير هنا في { $name }. في النسخة: { $to }
    }
backup-earlier = هذا الدفتر من إصدار سابق من Shmath محفوظ في هذا المتصفح فقط.
backup-adopting = دفاترك السابقة تتحول إلى صفوف…
backup-move = انقله…
backup-give-up = احذف
backup-give-up-sure = هل تحذف { $title } مع التلاميذ والمهام والتسليمات؟ لا يمكن التراجع عن ذلك.
backup-close = أغلق السنة
backup-close-about = يحتفظ التلاميذ بمجموعاتهم وبطاقاتهم. تُمحى المهام والدروس وكل الأعمال. احفظ النسخة الاحتياطية أولًا: فتحها يعيد كل شيء.
backup-erase = امحُ أعمال السنة
backup-closed = أُغلقت السنة.
mycard-whose = لمن هذا الجهاز؟
mycard-shared = للمدرسة، أو مستعار
mycard-shared-sent = يصل عملك إلى معلمك. اضغط «تم» عندما تنتهي.
mycard-shared-kept = يبقى عملك هنا في انتظار بطاقتك. اضغط «تم» عندما تنتهي.
mycard-own = لي، أو لعائلتي
mycard-own-about = تحتاج إلى بطاقتك مرة واحدة فقط على كل جهاز.
mycard-sees-sent = للكبار: سيرى المعلم إجابات هذا الطفل ونتائجه مع أيامها، السابقة واللاحقة. يحتفظ الصف بنسخته الخاصة، ولا يصله شيء عن أي شخص آخر هنا.
mycard-sees-kept = للكبار: لا يرى المعلم إلا ما يسلّمه هذا الطفل. تبيّن البطاقة صاحب التسليم.
mycard-programme = يحدد التدريب اليومي من المعلم العمليات التي تظهر في «اليوم».
mycard-agree = استخدم البطاقة هنا
mycard-which = أي ملف شخصي يخص { $name }؟
mycard-have = معي بطاقة
mycard-scan = امسح بطاقتك
mycard-type = اكتب الرمز الذي على بطاقتك.
mycard-sent = وصل كل عملك إلى معلمك.
mycard-sending = جارٍ إرسال عملك إلى معلمك…
mycard-waiting = عملك محفوظ هنا، وسيُرسل لاحقًا.
mycard-stopped = لم تعد بطاقتك لصف { $title } تعمل. اسأل معلمك.
mycard-stays = يبقى تقدّمك محفوظًا.
mycard-also = ترسل بطاقة المدرسة عمل هذا الطفل أيضًا إلى { $title }.
mycard-missing = استخدم بطاقة المدرسة على هذا الجهاز أيضًا، ليصل عملك إلى معلمك.
