add_executable(replay-verify ../replays/portable/verify.c)
target_link_libraries(replay-verify PRIVATE replay)
target_link_options(replay-verify PRIVATE -sNODERAWFS -sSINGLE_FILE -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB)
