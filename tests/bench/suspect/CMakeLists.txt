undercrust_bench(suspect medals import)
target_sources(bench-suspect PRIVATE ${PROJECT_SOURCE_DIR}/tests/unit/replay/script.c)
