// A file that is sent as the visitor reads it, so that it costs the same little memory whatever its size.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Starts as {0}. It stays as it was opened, though its name be given to another file.
typedef struct {
    bool open;
    int descriptor;
    uint64_t size;
    uint64_t stamp; // changes when the file does
} Download;

// Only a regular file opens.
bool os_download_open(const char *path, Download *download);
// The response takes the file over.
struct MHD_Response *os_download_response(const Download *download);
