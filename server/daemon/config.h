// A server's settings: defaults, then an INI file, then flags. Each has one row in SETTINGS, which serves the
// file, the flags and --help.
#pragma once

#include "server/core/settings.h"
#include "server/web/proxy.h"
#include "shared/base/os.h"
#include "shared/net/address.h"

enum { CONFIG_ADDRESS_SIZE = 256, SETTING_COUNT = 25 };

typedef struct {
    ServerSettings core;
    char bind[CONFIG_ADDRESS_SIZE];
    char web[CONFIG_ADDRESS_SIZE]; // "off", or empty for loopback on the game's port
    char public_address[sizeof(
        HostPortText)]; // "HOST" or "HOST:PORT" for players to join, or empty; never looked up
    char public_site[SITE_ADDRESS_SIZE];    // a URL that ends in '/', "none" or empty
    char database[2 * CONFIG_ADDRESS_SIZE]; // a secret; empty for SQLite
    int32_t port;
    Proxies proxies;
    Path data, levels;
    bool open_site; // the web page needs no password
    bool has_play;  // no setting: the browser client was there when these were read
} Config;

typedef enum {
    SETTING_TEXT,
    SETTING_PATH,
    SETTING_ADDRESS,
    SETTING_PROXIES,
    SETTING_URL,
    SETTING_KEY,
    SETTING_NUMBER,
    SETTING_CHOICE, // one of the words of its value_name, by number
    SETTING_SWITCH
} SettingKind;

typedef struct {
    const char *name, *value_name, *help;
    SettingKind kind;
    size_t offset, size;
    int32_t min, max;
    bool needs_restart;
} Setting;

extern const Setting SETTINGS[SETTING_COUNT];

// Where the settings come from, kept so that they can be read again. It borrows its texts.
typedef struct {
    const char *file;                 // or NULL
    const char *flags[SETTING_COUNT]; // NULL where not given
    bool solo;
} ConfigSource;

Config config_defaults(void);
bool config_set(Config *config, const Setting *setting, const char *value, Error *error);
// The error names the file and the line.
bool config_load(const ConfigSource *source, Config *config, Error *error);
// Takes over what can change while a server runs. Gives the first setting that differs but cannot, or NULL.
const Setting *config_update(Config *config, const Config *newer);
