"""The engine's own Numba source as WebAssembly: python -m shmath.publish.wasm OBJECT_FILE.

Run it with NUMBA_CPU_NAME=generic, so that the code assumes nothing of this processor.
"""

import re
import sys
from pathlib import Path
from typing import Any

import numba
from llvmlite import binding

from shmath.engine.evaluator import SCRATCH
from shmath.engine.search import value

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"
_numba: Any = numba


def _search(
    rules: int, mine: int, theirs: int, stack: int, size: int, pile: int, lead: int, turns: int,
    weights: Any, count: int, scratch: Any, keys: Any, memo: Any, slots: int,
) -> float:  # fmt: skip
    """web/device/engine.js owns the memory, and passes where each array begins."""
    return value(
        rules, mine, theirs, stack, size, pile, lead, turns,
        _numba.carray(weights, count), _numba.carray(scratch, SCRATCH),
        _numba.carray(keys, (slots, 2)), _numba.carray(memo, slots + 1),
    )  # fmt: skip


def object_code() -> bytes:
    whole, to = _numba.int64, _numba.types.CPointer
    floats = to(_numba.float32)
    kinds = (*[whole] * 8, floats, whole, floats, to(whole), to(_numba.float64), whole)
    compiled = _numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True)(_search)
    compiled.compile(kinds)
    (result,) = compiled.overloads.values()
    code = compiled.inspect_llvm(result.signature.args)
    code = re.sub(r'"(target-cpu|target-features|probe-stack)"="[^"]*"', "", code)

    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(_TRIPLE).create_target_machine(
        "mvp", _FEATURES, opt=3, codemodel="default"
    )
    module = binding.parse_assembly(code)
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    module.get_function(result.fndesc.llvm_func_name).name = "search"
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name != "search":
            symbol.linkage = "internal"
    # Numba's own helpers come along unused, and some hold this processor's instructions.
    passes = binding.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    options = binding.create_pipeline_tuning_options()
    passes.run(module, binding.create_pass_builder(machine, options))
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(object_code())
