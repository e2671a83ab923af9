undercrust_bench(descent games os m)
target_sources(bench-descent PRIVATE ${PROJECT_SOURCE_DIR}/tests/unit/descent/flaws.c)
undercrust_bench(hour rig)
