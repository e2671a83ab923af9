undercrust_bench(verify replay)
undercrust_bench(crowd rig)
undercrust_bench(fights rig)
# Its clock is virtual and it counts bytes, so it is a test too.
add_test(NAME bench-crowd COMMAND bench-crowd)
