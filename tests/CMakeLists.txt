pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

set(PLACES SOURCE_DIR="${PROJECT_SOURCE_DIR}" BIN_DIR="${PROJECT_BINARY_DIR}/bin")

# undercrust_test_program(NAME LIBRARY...): the cmocka program FOLDER-NAME, from NAME.c of the current folder.
macro(undercrust_test_program file)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  set(name ${folder}-${file})
  add_executable(${name} ${file}.c)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_compile_definitions(${name} PRIVATE ${PLACES})
  target_link_libraries(${name} PRIVATE ${ARGN} support)
  # This nearly halves the time to build a test. The sanitize preset has its line numbers.
  target_compile_options(${name} PRIVATE "$<$<CONFIG:Release>:-O1;-g0>")
  target_link_options(${name} PRIVATE $<$<CONFIG:Release>:LINKER:-S>)
endmacro()

# undercrust_test(NAME LIBRARY...): the same, as a test. Exit status 77 is a skip.
function(undercrust_test file)
  undercrust_test_program(${file} ${ARGN})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endfunction()

# undercrust_on_postgres(NAME TEST...): the test postgres-NAME runs those programs on a PostgreSQL of its own.
function(undercrust_on_postgres name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_BINARY_DIR}/tests/)
  add_test(NAME postgres-${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/postgres run sh -ec [[for test; do "$test"; done]] sh ${ARGN})
  set_tests_properties(postgres-${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endfunction()

# undercrust_bench(NAME LIBRARY...): the program bench-NAME, from NAME.c of the current folder.
function(undercrust_bench name)
  add_executable(bench-${name} ${name}.c)
  target_compile_definitions(bench-${name} PRIVATE ${PLACES})
  target_link_libraries(bench-${name} PRIVATE ${ARGN})
  add_dependencies(programs bench-${name})
endfunction()

# undercrust_fuzzer(NAME RUNS LIBRARY...): NAME.c of the current folder, which starts from the files in
# seeds/NAME. A short seeded pass is a test.
function(undercrust_fuzzer name runs)
  add_executable(fuzz-${name} ${name}.c)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(fuzz-${name} PRIVATE ${PLACES})
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
  set(corpus ${PROJECT_BINARY_DIR}/corpus/${name})
  file(MAKE_DIRECTORY ${corpus})
  file(GLOB seeds LIST_DIRECTORIES true seeds/${name})
  add_test(NAME fuzz-${name} COMMAND fuzz-${name} -seed=1 -runs=${runs} ${corpus} ${seeds})
endfunction()

add_subdirectory(support)

if(UNDERCRUST_FUZZ)
  file(GLOB lists CONFIGURE_DEPENDS fuzz/*/CMakeLists.txt)
else()
  file(GLOB lists CONFIGURE_DEPENDS unit/*/CMakeLists.txt loopback/CMakeLists.txt loopback/*/CMakeLists.txt
       replays/CMakeLists.txt replays/*/CMakeLists.txt bench/*/CMakeLists.txt)
endif()
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
