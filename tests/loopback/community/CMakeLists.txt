add_library(town STATIC town.c)
target_link_libraries(town PUBLIC rig)

foreach(name powers moderation levels cups held devices released)
  undercrust_test(${name} town PkgConfig::JANSSON)
endforeach()

undercrust_test_program(members town)
undercrust_on_postgres(members community-members)
