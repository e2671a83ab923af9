#include "shared/protocol/impostor.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/fixed.h"
#include "shared/base/memory.h"

// Characters that are drawn alike: Latin first, then Cyrillic, Greek and others. Case matters, since В is
// like B, and в is not like b.
static const char *const TWINS[] = {
    "AАΑᎪꓮ", "BВΒᏴꓐ",  "CСᏟꓚ",   "DᎠꓓ",   "EЕΕᎬꓰ", "FϜꓝ",  "GԌᏀꓖ", "HНΗᎻꓧ", "IІӀΙꓲ", "JЈͿᎫꓙ", "KКΚᏦꓗ",
    "LᏞꓡ",   "MМΜϺᎷꓟ", "NΝꓠ",    "OОΟՕꓳ", "PРΡᏢꓑ", "QԚ",   "RᏒꓣ",  "SЅՏᏚꓢ", "TТΤᎢꓔ", "UՍꓴ",         "VѴᏙꓦ",
    "WԜᎳꓪ",  "XХΧꓫ",   "YУҮΥꓬ",  "ZΖᏃꓜ",  "aаαɑ",  "cсᴄ",  "dԁ",   "eе",    "gɡց",   "hһհ",         "iіιɩ",
    "jјϳ",   "kкκĸ",   "lӏǀӀΙІ", "nո",    "oоοօᴏ", "pрρ",  "qԛզ",  "sѕꜱ",   "uυս",   "vνѵᴠ",        "wԝѡᴡ",
    "xхχ",   "yуүγ",   "zᴢ",     "3З",    "ГΓ",    "ПΠ",   "ФΦ",   "фφ",    "пπ",    "тτ",          "'’‘ʼʹ`",
    "-‐‒–−", "ー一",   "ロ口",   "カ力",  "エ工",  "ニ二", "タ夕", "ト卜",  "ハ八",  "へヘ"};

// Symbols and letters that draw nothing, though Unicode does not call them ignorable.
static const char *const BLANKS[] = {"\ufffc", "\U00013441", "\U00013442", "\U00016fe4", "\U0001d159"};

static size_t size_of_first(const char *text) {
    utf8proc_int32_t code;
    return (size_t)utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
}

static bool begins_with_accent(const char *text) {
    utf8proc_int32_t code;
    utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
    return utf8proc_category(code) == UTF8PROC_CATEGORY_MN;
}

static void add_form(Letter *letter, const char *base, const char *accents) {
    char text[2 * NAME_FOLDED_SIZE];
    snprintf(text, sizeof text, "%.*s%s", (int)size_of_first(base), base, accents);
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text);
    bool wanted = letter->count < LETTER_MAX_FORMS;
    for (int32_t i = 0; i < letter->count; i++) wanted &= strcmp(letter->forms[i], folded) != 0;
    if (wanted) text_copy(letter->forms[letter->count++], LETTER_FORM_SIZE, folded);
    free(folded);
}

static void add_twins(Letter *letter, const char *base, const char *accents) {
    for (int32_t i = 0; i < COUNT_OF(TWINS); i++)
        if (memmem(TWINS[i], strlen(TWINS[i]), base, size_of_first(base)) != NULL)
            for (const char *twin = TWINS[i]; *twin != '\0'; twin += size_of_first(twin))
                add_form(letter, twin, accents);
}

static Letter letter_of(const char *text, bool follows_small_letter) {
    Letter letter = {0};
    char *apart = (char *)utf8proc_NFKD((const utf8proc_uint8_t *)text);
    const char *accents = apart + size_of_first(apart);
    add_form(&letter, apart, accents);
    add_twins(&letter, apart, accents);
    if (follows_small_letter && strcmp(apart, "I") == 0) add_form(&letter, "l", "");             // PauI
    if (strstr(text, "ϲ") == text || strstr(text, "Ϲ") == text) add_form(&letter, "c", accents); // folds to σ
    free(apart);
    return letter;
}

static Name without_blanks(const Name *name) {
    Name seen = *name, tidied;
    for (int32_t i = 0; i < COUNT_OF(BLANKS); i++)
        for (char *at; (at = strstr(seen.shown, BLANKS[i])) != NULL;)
            memmove(at, at + strlen(BLANKS[i]), strlen(at + strlen(BLANKS[i])) + 1);
    return name_parse(seen.shown, &tidied, &(Error){0}) ? tidied : *name;
}

Likeness name_likeness(const Name *name) {
    Likeness likeness = {0};
    Name seen = without_blanks(name);
    for (const char *at = seen.shown, *end; *at != '\0' && likeness.count < NAME_MAX_CHARACTERS; at = end) {
        for (end = at + size_of_first(at); begins_with_accent(end);) end += size_of_first(end);
        char text[NAME_SIZE];
        snprintf(text, sizeof text, "%.*s", (int)(end - at), at);
        likeness.letters[likeness.count++] =
            letter_of(text, at > seen.shown && islower((unsigned char)at[-1]));
    }
    return likeness;
}

static bool fits_from(const Likeness *likeness, int32_t index, const char *folded) {
    if (index == likeness->count) return *folded == '\0';
    const Letter *letter = &likeness->letters[index];
    for (int32_t i = 0; i < letter->count; i++) {
        size_t size = strlen(letter->forms[i]);
        if (strncmp(folded, letter->forms[i], size) == 0 && fits_from(likeness, index + 1, folded + size))
            return true;
    }
    return false;
}

bool likeness_fits(const Likeness *likeness, const char *folded) {
    return fits_from(likeness, 0, folded);
}

// The Latin letters that a letter is read as, without accents: "?" for another script's, " " for no letter.
static void read_as_latin(const Letter *letter, char latin[LETTER_FORM_SIZE]) {
    utf8proc_int32_t code;
    utf8proc_iterate((const utf8proc_uint8_t *)letter->forms[0], -1, &code);
    bool is_letter =
        utf8proc_category(code) >= UTF8PROC_CATEGORY_LU && utf8proc_category(code) <= UTF8PROC_CATEGORY_LO;
    text_copy(latin, LETTER_FORM_SIZE, is_letter ? "?" : " ");
    for (int32_t i = 0; is_letter && i < letter->count && latin[0] == '?'; i++) {
        char *apart = (char *)utf8proc_NFD((const utf8proc_uint8_t *)letter->forms[i]);
        size_t length = strspn(apart, "abcdefghijklmnopqrstuvwxyz");
        if (length > 0) snprintf(latin, LETTER_FORM_SIZE, "%.*s", (int)length, apart);
        free(apart);
    }
}

// The first few give authority to any name that they are a word of. The rest are also ordinary words, so they
// count only where the name has no others: "The host" poses, and "Host of Rye" does not.
static const char *const TITLES[] = {"server",   "serveur", "admin",   "administrator", "moderator",
                                     "sysop",    "staff",   "host",    "mod",           "owner",
                                     "operator", "system",  "console", "official",      "undercrust"};
enum { STRONG_TITLES = 6 };

// Titles run together, as in "ServerAdmin" and "S e r v e r".
static bool is_titles(const char *text) {
    for (int32_t i = 0; i < COUNT_OF(TITLES); i++) {
        size_t length = strlen(TITLES[i]);
        if (strncmp(text, TITLES[i], length) == 0 && (text[length] == '\0' || is_titles(text + length)))
            return true;
    }
    return false;
}

static bool poses_as_staff(const Name *name) {
    Likeness likeness = name_likeness(name);
    char spaced[NAME_MAX_CHARACTERS * LETTER_FORM_SIZE] = "", joined[sizeof spaced] = "";
    for (int32_t i = 0; i < likeness.count; i++) read_as_latin(&likeness.letters[i], strchr(spaced, '\0'));
    for (char *rest = spaced, *word; (word = strsep(&rest, " ")) != NULL;) {
        for (int32_t i = 0; i < STRONG_TITLES; i++)
            if (strcmp(word, TITLES[i]) == 0) return true;
        memcpy(strchr(joined, '\0'), word, strlen(word));
    }
    return is_titles(joined + (strncmp(joined, "the", 3) == 0 ? 3 : 0));
}

const char *name_reserved(const Name *name) {
    enum { KEY_DIGITS = 6 }; // the fewest by which an admin command finds a key
    const char *folded = name->folded;
    size_t length = strlen(folded), dots = 0;
    for (const char *at = folded; *at != '\0'; at++) dots += *at == '.';
    bool is_capitalised = isupper((unsigned char)name->shown[0]) && islower((unsigned char)name->shown[1]);
    if (name->shown[0] == '-') return "A name cannot begin with a hyphen";
    if (dots == 3 && strspn(folded, "0123456789.:/") == length) return "That name looks like an address";
    if (length >= KEY_DIGITS && strspn(folded, "0123456789abcdef") == length && !is_capitalised) // not Ace123
        return "That name looks like a player's key";
    return poses_as_staff(name) ? "That name could be taken for the server or its staff" : NULL;
}
