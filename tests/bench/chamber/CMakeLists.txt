undercrust_bench(chamber lab_rig m)
