undercrust_bench(scramble import os)
target_sources(bench-scramble PRIVATE ${PROJECT_SOURCE_DIR}/tests/unit/scramble/round.c)
