add_library(web-fixture STATIC fixture.c os_http.c)
target_link_libraries(web-fixture PUBLIC web store-samples PkgConfig::JANSSON)

undercrust_test(pages web-fixture)
undercrust_test(crowds web-fixture)
undercrust_test(tools web-fixture)
undercrust_test(password web-fixture)
undercrust_test(proxy web-fixture)
