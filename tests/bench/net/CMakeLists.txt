undercrust_bench(transport net-enet)
undercrust_bench(os_wire os)
set_target_properties(bench-os_wire PROPERTIES OUTPUT_NAME bench-wire)
