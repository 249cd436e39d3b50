# cmake -DNAME=imgui -DTO=FILE -P download.cmake fetches one of the pins, and checks its hash.
include(${CMAKE_CURRENT_LIST_DIR}/pins.cmake)
file(DOWNLOAD ${${NAME}_url} ${TO} EXPECTED_HASH ${${NAME}_hash} INACTIVITY_TIMEOUT 60 TLS_VERIFY ON)
