# cmake -DFILE=NAME -P xz.cmake compresses the file to NAME.xz.
file(ARCHIVE_CREATE OUTPUT ${FILE}.xz PATHS ${FILE} FORMAT raw COMPRESSION XZ)
