#include "shared/base/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"

enum { MAX_FOLDER_DEPTH = 8, MAX_LINKS = 40, COPY_MAX_BYTES = 1 << 28 };

Path path_join(const char *folder, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s%s%s", folder, folder[0] != '\0' ? "/" : "", name);
    return path;
}

Path path_parent(const char *path) {
    Path copy = path_join("", path);
    return path_join("", dirname(copy.text));
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

static bool fail(Error *error, const char *verb, const char *path) {
    return error_set(error, "cannot %s %s: %s", verb, path, strerror(errno));
}

static bool read_open_file(int file, const char *path, size_t limit, Bytes *bytes, Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0) return fail(error, "read", path);
    if (!S_ISREG(status.st_mode)) return error_set(error, "cannot read %s: it is not a file", path);
    size_t size = (size_t)status.st_size;
    if (size > limit) return error_set(error, "%s has %zu bytes, over the limit of %zu", path, size, limit);
    uint8_t *data = memory_alloc(size + 1, 1);
    ssize_t got = read(file, data, size);
    if (got < 0) {
        free(data);
        return fail(error, "read", path);
    }
    *bytes = (Bytes){data, (size_t)got};
    return true;
}

bool os_read_file(const char *path, size_t limit, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // a pipe must not hold us up
    if (file < 0) return fail(error, "read", path);
    bool done = read_open_file(file, path, limit, bytes, error);
    close(file);
    return done;
}

// The file that `path` leads to, which need not exist. Another user's link is followed only to a file of
// theirs, or root could be led to write anywhere.
static bool follow_links(const char *path, Path *target) {
    *target = path_join("", path);
    struct stat link, file;
    for (int32_t hops = 0; lstat(target->text, &link) == 0 && S_ISLNK(link.st_mode); hops++) {
        bool trusted = link.st_uid == 0 || link.st_uid == geteuid() ||
                       (stat(target->text, &file) == 0 && file.st_uid == link.st_uid);
        Path next = {0};
        errno = trusted ? ELOOP : EACCES;
        if (!trusted || hops == MAX_LINKS || readlink(target->text, next.text, sizeof next.text - 1) < 0)
            return false;
        *target = path_join(next.text[0] == '/' ? "" : path_parent(target->text).text, next.text);
    }
    return true;
}

// As far as this user and the file system can. A group that is not kept passes its rights to no other.
static void take_over_access(int file, const struct stat *old, FileAccess access) {
    bool same_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    fchmod(file, old->st_mode & (access == FILE_SECRET ? 0600 : same_group ? 0777 : 0707));
}

bool os_write_file(const char *path, const void *data, size_t size, FileAccess access, Error *error) {
    Path target;
    if (!follow_links(path, &target)) return fail(error, "follow the link", path);
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    if (replaces && !S_ISREG(old.st_mode)) return error_set(error, "cannot write %s: it is not a file", path);
    char draft[OS_PATH_SIZE + 32];
    snprintf(draft, sizeof draft, "%s.%ld.tmp", target.text, (long)getpid());
    unlink(draft);
    int file =
        open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces || access == FILE_SECRET ? 0600 : 0666);
    if (file < 0) return fail(error, "write", target.text);
    if (replaces) take_over_access(file, &old, access);
    errno = ENOSPC; // what a short write means
    bool done =
        write(file, data, size) == (ssize_t)size && fsync(file) == 0 && rename(draft, target.text) == 0;
    if (!done) {
        fail(error, "write", target.text);
        unlink(draft);
    }
    close(file);
    return done;
}

bool os_copy_file(const char *from, const char *to, Error *error) {
    Bytes file;
    bool done = os_read_file(from, COPY_MAX_BYTES, &file, error) &&
                os_write_file(to, file.data, file.size, FILE_SECRET, error);
    free(file.data);
    return done;
}

bool os_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool os_make_folder(const char *path, Error *error) {
    if (path[0] == '\0') return error_set(error, "cannot create a folder with an empty name");
    Path partial = path_join("", path);
    for (char *slash = partial.text; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (!os_exists(partial.text) && mkdir(partial.text, 0700) != 0 && errno != EEXIST)
            return fail(error, "create the folder", partial.text);
    }
    if (mkdir(path, 0700) != 0 && errno != EEXIST) return fail(error, "create the folder", path);
    return access(path_join(path, ".").text, W_OK) == 0 || fail(error, "write in the folder", path);
}

bool os_make_temporary_folder(Path *folder, Error *error) {
    const char *place = getenv("TMPDIR");
    *folder = path_join(place != NULL && place[0] == '/' ? place : P_tmpdir, "undercrust-XXXXXX");
    return mkdtemp(folder->text) != NULL || fail(error, "create the folder", folder->text);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

void os_remove_folder(const char *path) {
    nftw(path, remove_entry, MAX_FOLDER_DEPTH, FTW_DEPTH | FTW_PHYS);
}

typedef struct {
    const char *root;
    void (*visit)(void *context, const char *relative);
    void *context;
} FolderWalk;

static bool walk_below(const FolderWalk *walk, const char *relative, int32_t depth) {
    struct dirent **entries;
    int count = scandir(path_join(walk->root, relative).text, &entries, NULL, alphasort);
    if (count < 0) return false;
    for (int i = 0; i < count; i++) {
        Path child = path_join(relative, entries[i]->d_name);
        bool hidden = entries[i]->d_name[0] == '.';
        free(entries[i]);
        if (!hidden && (depth == MAX_FOLDER_DEPTH || !walk_below(walk, child.text, depth + 1)))
            walk->visit(walk->context, child.text);
    }
    free(entries);
    return true;
}

bool os_walk(const char *folder, void (*visit)(void *context, const char *relative), void *context,
             Error *error) {
    return walk_below(&(FolderWalk){folder, visit, context}, "", 0) || fail(error, "list the folder", folder);
}

Path os_user_path(const char *name) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    Path base = data != NULL && data[0] == '/' ? path_join("", data)
                                               : path_join(home != NULL ? home : ".", ".local/share");
    return path_join(path_join(base.text, "undercrust").text, name);
}

bool os_messages_are_watched(void) {
    return isatty(STDERR_FILENO) != 0;
}
