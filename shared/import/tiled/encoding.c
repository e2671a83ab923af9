// A layer's tiles as text, in each of Tiled's encodings.
#include "shared/import/tiled/writer.h"

#include <sodium.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "shared/base/memory.h"

enum { GID_BYTES = 4, SHORTEST_RUN = 3, LONGEST_RUN = 257, END_OF_BLOCK = 256 };

// Deflate's codes go most significant bit first.
static void put_code(BitWriter *writer, uint32_t code, int32_t bits) {
    while (bits-- > 0) bits_put(writer, code >> bits, 1);
}

// In the fixed Huffman code of RFC 1951, 3.2.6.
static void put_symbol(BitWriter *writer, uint32_t symbol) {
    if (symbol < 144)
        put_code(writer, 0x30 + symbol, 8);
    else if (symbol < 256)
        put_code(writer, 0x190 + symbol - 144, 9);
    else if (symbol < 280)
        put_code(writer, symbol - 256, 7);
    else
        put_code(writer, 0xc0 + symbol - 280, 8);
}

// The browser's zlib only inflates. Runs of one tile are all that this looks for, and most of a layer.
static void deflate_runs(BitWriter *writer, Bytes plain) {
    bits_put(writer, 3, 3); // the last block, with fixed codes
    for (size_t at = 0; at < plain.size;) {
        uint32_t run = 0, extra = 0;
        while (at >= GID_BYTES && run < LONGEST_RUN && at + run < plain.size &&
               plain.data[at + run] == plain.data[at + run - GID_BYTES])
            run++;
        if (run < SHORTEST_RUN) {
            put_symbol(writer, plain.data[at++]);
            continue;
        }
        // A run of 24 is 21 past the shortest, 101 01 in bits: the symbol 257 + 4 * 2 + 5, and then 01.
        while ((run - SHORTEST_RUN) >> extra > 7) extra++;
        put_symbol(writer, END_OF_BLOCK + 1 + 4 * extra + ((run - SHORTEST_RUN) >> extra));
        bits_put(writer, run - SHORTEST_RUN, (int32_t)extra);
        put_code(writer, GID_BYTES - 1, 5);
        at += run;
    }
    put_symbol(writer, END_OF_BLOCK);
    bits_put(writer, 0, (int32_t)(-writer->bit_count % 8));
}

static Bytes packed(Bytes plain, const char *compression) {
    static const uint8_t ZLIB_HEAD[] = {0x78, 0x01},
                         GZIP_HEAD[] = {0x1f, 0x8b, Z_DEFLATED, 0, 0, 0, 0, 0, 0, 0xff};
    BitWriter writer = {0};
    if (strcmp(compression, "zstd") == 0) {
        Bytes bytes = {memory_alloc(ZSTD_compressBound(plain.size), 1), ZSTD_compressBound(plain.size)};
        bytes.size = ZSTD_compress(bytes.data, bytes.size, plain.data, plain.size, ZSTD_CLEVEL_DEFAULT);
        if (ZSTD_isError(bytes.size)) abort(); // out of memory
        return bytes;
    }
    if (strcmp(compression, "zlib") == 0) {
        bits_put_bytes(&writer, ZLIB_HEAD, sizeof ZLIB_HEAD);
        deflate_runs(&writer, plain);
        bits_put(&writer, __builtin_bswap32((uint32_t)adler32(1, plain.data, (uInt)plain.size)), 32);
    } else if (strcmp(compression, "gzip") == 0) {
        bits_put_bytes(&writer, GZIP_HEAD, sizeof GZIP_HEAD);
        deflate_runs(&writer, plain);
        bits_put(&writer, (uint32_t)crc32(0, plain.data, (uInt)plain.size), 32);
        bits_put(&writer, (uint32_t)plain.size, 32);
    } else {
        bits_put_bytes(&writer, plain.data, plain.size);
    }
    return (Bytes){writer.data, writer.bit_count / 8};
}

static void put_base64(FILE *out, const uint32_t *gids, size_t count, const char *compression) {
    Bytes plain = {memory_alloc(count, GID_BYTES), count * GID_BYTES};
    for (size_t i = 0; i < plain.size; i++)
        plain.data[i] = (uint8_t)(gids[i / GID_BYTES] >> i % GID_BYTES * 8);
    Bytes bytes = packed(plain, compression);
    size_t size = sodium_base64_encoded_len(bytes.size, sodium_base64_VARIANT_ORIGINAL);
    char *text = memory_alloc(size, 1);
    fprintf(out, "\n   %s\n  ",
            sodium_bin2base64(text, size, bytes.data, bytes.size, sodium_base64_VARIANT_ORIGINAL));
    free(text);
    free(bytes.data);
    free(plain.data);
}

void tiles_encode(FILE *out, const json_t *layer, const uint32_t *gids, Cell size) {
    const char *encoding = layer != NULL ? node_text(layer, "encoding") : "csv";
    int32_t count = size.x * size.y;
    if (strcmp(encoding, "base64") == 0) {
        put_base64(out, gids, (size_t)count, node_text(layer, "compression"));
    } else if (strcmp(encoding, "csv") == 0) {
        for (int32_t i = 0; i < count; i++) {
            if (i % size.x == 0) fputc('\n', out);
            if (gids[i] == 0)
                fputc('0', out);
            else
                fprintf(out, "%u", gids[i]);
            fputc(i + 1 < count ? ',' : '\n', out);
        }
    } else {
        for (int32_t i = 0; i < count; i++)
            if (gids[i] == 0)
                fputs("\n   <tile/>", out);
            else
                fprintf(out, "\n   <tile gid=\"%u\"/>", gids[i]);
        fputs("\n  ", out);
    }
}
