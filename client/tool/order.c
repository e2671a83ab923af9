// order, and the two that have commands of their own: key code and key link.
#include <stdio.h>

#include "client/tool/errand.h"
#include "shared/games/modes.h"

static void add_row(const AnswerRow *row, json_t *rows) {
    json_t *buttons = json_array();
    if (rows == NULL) printf("%s%s%s", row->text, row->detail[0] != '\0' ? "\t" : "", row->detail);
    for (const RowButton *button = row->buttons; button < row->buttons + row->button_count; button++) {
        bool is_order = button->kind <= BUTTON_GRAVE;
        if (rows == NULL) printf("\t[%s: %s]", button->label, button->line);
        json_array_append_new(
            buttons, json_pack("{ss ss}", "label", button->label, is_order ? "order" : "id", button->line));
    }
    if (rows == NULL) putchar('\n');
    json_array_append_new(
        rows, json_pack("{ss ss so}", "text", row->text, "detail", row->detail, "buttons", buttons));
}

static void add_level(const PublishedLevel *level, json_t *levels) {
    const LevelEntry *entry = &level->entry;
    bool listed = level->listing == LISTING_LISTED;
    if (levels == NULL)
        printf("%s\t%s\tby %s\t%s\t%d liked, %d played%s\n", entry->id, entry->title, entry->author,
               MODES[entry->mode]->name, level->likes, level->plays, listed ? "" : "\tnot listed");
    else
        json_array_append_new(levels,
                              json_pack("{ss ss ss ss sb si si}", "level", entry->id, "title", entry->title,
                                        "author", entry->author, "mode", MODES[entry->mode]->name, "listed",
                                        listed, "likes", level->likes, "plays", level->plays));
}

// Into `json`, or without it onto standard output. Only a page may be asked for again.
static bool read_pages(Errand *errand, OrderMessage *order, json_t *json, Error *error) {
    for (int32_t pages = 1;; pages++) {
        const AnswerMessage *answer = errand->answer;
        for (int32_t i = 0; i < answer->level_count; i++)
            add_level(&answer->levels[i], json_object_get(json, "levels"));
        for (int32_t i = 0; i < answer->row_count; i++)
            add_row(&answer->rows[i], json_object_get(json, "rows"));
        int32_t count = answer->row_count > 0 ? answer->row_count : answer->level_count;
        order->offset += count;
        if (answer->kind != ANSWER_PAGE || count == 0 || order->offset >= answer->total) return true;
        if (pages >= TOOL_PAGES_AT_ONCE) os_sleep_us(TOOL_PAGE_PAUSE_US);
        if (!errand_ask(errand, order, (Bytes){0}, error)) return false;
    }
}

static bool report(Errand *errand, OrderMessage *order, const ToolOptions *options, Error *error) {
    static const char *const KINDS[ANSWER_KIND_COUNT] = {"refused", "done", "notice", "page", "file"};
    const AnswerMessage *answer = errand->answer;
    if (answer->kind == ANSWER_FILE && options->out == NULL)
        return error_set(error, "the answer is a file; give --out");
    if (answer->kind == ANSWER_FILE &&
        !os_write_file(options->out, answer->file.data, answer->file.size, FILE_SECRET, error))
        return false;
    json_t *json = NULL;
    if (options->json)
        json = json_pack("{ss ss ss s[] s[]}", "kind", KINDS[answer->kind], "value", answer->value, "text",
                         answer->text, "rows", "levels");
    if (!options->json && answer->value[0] != '\0' && answer->kind != ANSWER_FILE) puts(answer->value);
    if (!options->json && answer->text[0] != '\0') puts(answer->text);
    bool good = read_pages(errand, order, json, error);
    if (good && options->json) tool_print_json(json_incref(json));
    json_decref(json);
    return good;
}

int tool_order(const ToolOptions *options) {
    Error error;
    OrderMessage order = {0};
    for (int32_t i = 0; i < options->word_count; i++)
        if (!order_add_word(&order, options->words[i], &error)) return tool_misused(&error);
    if (!errand_may_write(options->out, &error)) return tool_fail(&error);
    Errand errand;
    bool good = errand_begin(&errand, options, ERRAND_PLAYER, &error) &&
                errand_ask(&errand, &order, (Bytes){0}, &error) && report(&errand, &order, options, &error);
    return errand_end(&errand, good, &error);
}

int tool_key_code(const ToolOptions *options) {
    Error error;
    Errand errand;
    bool good = errand_begin(&errand, options, ERRAND_PLAYER, &error) &&
                errand_say(&errand, "code", NULL, (Bytes){0}, &error);
    if (good && !options->json) fprintf(stderr, "%s\n", errand.answer->text);
    if (good) tool_print_json(json_pack("{ss}", "code", errand.answer->value));
    return errand_end(&errand, good, &error);
}

int tool_key_link(const ToolOptions *options) {
    Error error;
    Errand errand;
    bool good = errand_begin(&errand, options, ERRAND_VISITOR, &error) &&
                errand_say(&errand, "link", options->file, (Bytes){0}, &error);
    if (good && options->json)
        tool_print_json(json_pack("{ss}", "name", errand.answer->value));
    else if (good)
        puts(errand.answer->text);
    return errand_end(&errand, good, &error);
}
