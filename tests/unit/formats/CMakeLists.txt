add_library(format_samples STATIC samples.c)
target_link_libraries(format_samples PUBLIC support)

foreach(name bread_csv checks limits reference_page saving tiled_forms tiled_problems)
  undercrust_test(${name} format_samples PkgConfig::SODIUM PkgConfig::ZLIB)
endforeach()
undercrust_test(reference_maps level PkgConfig::JANSSON)

add_test(NAME formats-converted_by_tiled
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/converted_by_tiled ${PROJECT_BINARY_DIR}/bin/undercrust-tool
                 ${PROJECT_SOURCE_DIR})
set_tests_properties(formats-converted_by_tiled PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
