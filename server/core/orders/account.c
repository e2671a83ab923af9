// A player's own keys and data.
#include <string.h>

#include "server/core/orders/order.h"

enum { LINK_SECONDS = 10 * 60, RECOVERY_LETTERS = 16, KEY_DIGITS_SHOWN = 12, EXPORT_MAX_BYTES = 8 << 20 };

static const SlowRate CODES = {10, 10}, EXPORTS = {60, 3}, ERASURES = {600, 3}; // from one address

static bool show_account(Order *order) {
    AccountKeys keys;
    if (!store_account_keys(order->store, &order->key, &keys, &order->job.error)) return false;
    answer_page(order, "My account", "You are %s on this server.", order->name);
    AnswerRow *row = answer_row(order, NULL, "Another device",
                                "Get a code on the one that has your records, and enter it on the other");
    answer_button(order, row, BUTTON_ORDER, "Get a code", NULL, "code");
    answer_button(order, row, BUTTON_ORDER, "Enter a code", "Link or recovery code", "link");
    row = answer_row(order, NULL, "Recovery code", "%s",
                     keys.has_recovery ? "You have one. A new one takes its place."
                                       : "You have none. It brings all back if you lose your keys.");
    answer_button(order, row, keys.has_recovery ? BUTTON_GRAVE : BUTTON_ORDER, "Make one", NULL, "recovery");
    for (int32_t i = 0; i < keys.count; i++) {
        KeyText key = key_to_text(&keys.keys[i].key);
        bool here = key_equal(&keys.keys[i].key, &order->device);
        row = answer_row(order, NULL, here ? "This device's key" : "Another key", "%.*s\tsince %s",
                         KEY_DIGITS_SHOWN, key.text,
                         day_to_text(keys.keys[i].linked_at / SECONDS_PER_DAY).text);
        row->own = here;
        if (keys.count > 1) answer_button(order, row, BUTTON_GRAVE, "Remove", NULL, "unlink %s", key.text);
    }
    row = answer_row(order, NULL, "My data", "Names, progress, runs, levels and likes");
    answer_button(order, row, BUTTON_ORDER, "Download", NULL, "export");
    answer_button(order, row, BUTTON_GRAVE, "Erase", "Type your name to erase it all for good", "erase-me");
    return true;
}

static bool show_name(Order *order) {
    KeyOwner owner;
    StoredPlayer player;
    if (!store_key_owner(order->store, &order->device, &owner, &order->job.error) ||
        !store_player(order->store, &owner.account, &player, &order->job.error))
        return false;
    answer_say(order, ANSWER_DONE, player.name,
               player.known ? "This key plays as %s here." : "This key has not played here.", player.name);
    return true;
}

static bool may_have_code(Order *order) {
    return server_allow(order->server, order_client(order), &CODES) ||
           REFUSE(order, "that is a lot of codes; wait a moment");
}

static bool make_code(Order *order) {
    bool links = order->kind->value == CODE_LINK;
    CodeText code = code_random(links ? CODE_LETTERS : RECOVERY_LETTERS, true);
    answer_say(order, ANSWER_NOTICE, code.text, "%s",
               links ? "On your other device, join this server and enter this under My account. It works "
                       "once, for ten minutes. "
                       "Whoever enters it becomes you, so give it to nobody."
                     : "Write this down and keep it safe. If you lose your key, join this server and enter "
                       "it under My account. "
                       "It works once, and is not shown again.");
    return store_add_code(order->store, (CodeKind)order->kind->value, code.text, &order->key,
                          links ? order->now + LINK_SECONDS : 0, &order->job.error);
}

static bool may_guess(Order *order) {
    return server_allow(order->server, order_client(order), &GUESSES) ||
           REFUSE(order, "too many wrong codes; try again in a minute");
}

static bool redeem(Order *order) {
    char code[NOTE_SIZE];
    Redemption done;
    order_text(order, 1, code);
    if (!store_redeem(order->store, code, &order->device, order->now, &done, &order->job.error)) return false;
    if (!done.found) return REFUSE(order, "that code is wrong, used or too old");
    order->found = done.kind != CODE_INVITATION;
    if (order->found)
        answer_say(order, ANSWER_DONE, done.name, "This device now plays as %s.%s%s", done.name,
                   done.had_own ? " What it had here before comes back if you remove its key." : "",
                   done.kind == CODE_RECOVERY ? " Make a new recovery code, and remove the lost key." : "");
    else
        answer_say(order, ANSWER_DONE, "", "You are admitted to this server.");
    return order->has_law = law_load(order->store, order->now, 0, &order->law, &order->job.error);
}

static bool follow_link(Order *order) {
    const Client *client = order_client(order);
    if (client != NULL) server_forgive(order->server, client, &GUESSES);
    recheck_key(order->server, &order->device); // its game comes back by itself, as whoever it now is
    return true;
}

static bool unlink_key(Order *order) {
    AccountKeys keys;
    const char *start = order_word(order, 1);
    int32_t fits = 0;
    if (!store_account_keys(order->store, &order->key, &keys, &order->job.error)) return false;
    for (int32_t i = 0; i < keys.count && strlen(start) >= STORE_MIN_KEY_DIGITS; i++) {
        if (strncmp(key_to_text(&keys.keys[i].key).text, start, strlen(start)) != 0) continue;
        order->who = keys.keys[i].key;
        fits++;
    }
    if (fits != 1) return REFUSE(order, "'%s' is not one of your keys", start);
    answer_say(order, ANSWER_DONE, "", "Removed that key.%s",
               keys.has_recovery ? " It may have seen your recovery code, so make a new one." : "");
    return store_unlink(order->store, &order->key, &order->who, &order->job.error);
}

static bool follow_unlink(Order *order) {
    recheck_key(order->server, &order->who);
    return true;
}

static bool may_export(Order *order) {
    return server_allow(order->server, order_client(order), &EXPORTS) ||
           REFUSE(order, "you have just downloaded it; wait a minute");
}

static bool export_all(Order *order) {
    answer_say(order, ANSWER_FILE, "undercrust-my-data.json", "All that this server holds on you.");
    return store_export(order->store, &order->key, EXPORT_MAX_BYTES, &order->file, &order->job.error);
}

static bool may_erase(Order *order) {
    char typed[NOTE_SIZE];
    order_text(order, 1, typed);
    order->who = order->key;
    Name name, own;
    Error ignored;
    bool same = strcmp(typed, order->name) == 0 ||
                (name_parse(typed, &name, &ignored) && name_parse(order->name, &own, &ignored) &&
                 strcmp(name.folded, own.folded) == 0);
    if (!same) return REFUSE(order, "nothing was erased: to confirm, give your name, %s", order->name);
    if (order->power == POWER_MODERATOR)
        return REFUSE(order, "the log must keep a moderator's name; ask the host to take your role first");
    return server_allow(order->server, order_client(order), &ERASURES) ||
           REFUSE(order, "several players at your address have just been erased; try again in ten minutes");
}

static bool spare_cups(Order *order) {
    bool in_cup;
    return store_author_is_in_cup(order->store, &order->key, &in_cup, &order->job.error) &&
           (!in_cup ||
            REFUSE(order,
                   "a level of yours is in a cup, and would go too; wait for its end, or ask the host"));
}

const OrderKind ACCOUNT_ORDERS[] = {
    {"account", "", "your keys and your data", POWER_PLAYER, true, .read = show_account},
    {"name", "", "what your key is called here", POWER_VISITOR, true, .read = show_name},
    {"code", "", "make a code that links another device to you", POWER_PLAYER, true, .value = CODE_LINK,
     .begin = may_have_code, .write = make_code},
    {"recovery", "", "make a code that does so after a lost key", POWER_PLAYER, true, .value = CODE_RECOVERY,
     .begin = may_have_code, .write = make_code},
    {"link", "CODE", "enter either, or an invitation", POWER_VISITOR, true, 1, 4, .begin = may_guess,
     .write = redeem, .apply = follow_link},
    {"unlink", "KEY", "remove one of your keys", POWER_PLAYER, true, 1, 1, .write = unlink_key,
     .apply = follow_unlink},
    {"export", "", "download all that is held on you", POWER_PLAYER, true, .begin = may_export,
     .read = export_all},
    {"erase-me", "YOUR-NAME", "erase it, for good", POWER_PLAYER, true, 1, ANY_WORDS, .act = ACT_ERASE,
     .done = "Erased", .begin = may_erase, .read = spare_cups, .write = write_erasure, .apply = apply_erasure,
     .conclude = erase_from_copies},
    {0},
};
