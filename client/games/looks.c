#include "client/games/looks.h"

#include <stdio.h>

#include "shared/base/memory.h"

// ROW(look), for each mode.
#define LOOK_TABLE(ROW) \
    ROW(RACE_LOOK)      \
    ROW(CHAMBER_LOOK)   \
    ROW(RUINS_LOOK)     \
    ROW(DESCENT_LOOK)   \
    ROW(SCRAMBLE_LOOK)

#define LOOK_DECLARATION(look) extern const Look look;
#define LOOK_ENTRY(look) &(look),

LOOK_TABLE(LOOK_DECLARATION)
const Look *const LOOKS[] = {LOOK_TABLE(LOOK_ENTRY) NULL};

const StoryPanel OPENING_STORY[] = {
    {"story/1", "Paris, at dawn. Gaston, Margot and Rémi have been up since three, and every shelf is full."},
    {"story/2",
     "That night a black car takes the lot. It takes the corners badly, and it rains bread all over town."},
    {"story/3",
     "The crumbs lead under the street, to a grey laboratory where someone small would like to be let out."},
    {"story/4",
     "And under that lie the ruins, where the crystal grows. But first things first: get the bread back."},
    {0},
};

const char BRIGHTNESS_LABEL[] = "Light in the Ruins";

#define NEED(member) \
    if (!look->member) return #member

const char *look_lacks(const Look *look) {
    NEED(mode);
    NEED(painter);
    NEED(painter->event);
    NEED(painter->draw);
    NEED(painter->draw_hud);
    NEED(painter->draw_backdrop);
    NEED(sounds);
    NEED(sounds->music);
    NEED(sounds->earshot);
    NEED(sounds->object);
    NEED(object);
    NEED(controls);
    NEED(thumbs);
    NEED(thumbs->buttons);
    NEED(cast);
    NEED(cast->noun);
    NEED(cast->character);
    NEED(lessons);
    NEED(lessons->rows);
    NEED(hud.foot_px);
    NEED(results.won);
    NEED(results.lost);
    NEED(results.again);
    NEED(menu.tab);
    NEED(menu.level_noun);
    if (look->cast->change && !(look->cast->page_height && look->cast->draw_foot)) return "the cast's page";
    if (look->mode->boards[1].daily && !(look->menu.daily_note && look->menu.beside_daily))
        return "the daily board's notes";
    bool has_levels = MODES[look->mode->level_mode] == look->mode;
    return has_levels && !(look->editor.title && look->editor.help) ? "editor" : NULL;
}

const Look *look_of(Mode mode) {
    const Look *const *look = LOOKS;
    while (*look && (*look)->mode != MODES[mode]) look++;
    return *look;
}

// Before main(), in every program that draws a game.
__attribute__((constructor)) static void check_looks(void) {
    for (Mode mode = 0; MODES[mode]; mode++) {
        const char *lack = look_of(mode) ? look_lacks(look_of(mode)) : "a row in the table";
        if (!lack) continue;
        fprintf(stderr, "the look of mode %d lacks %s\n", mode, lack);
        abort();
    }
}

const Painter *painter_of(Mode mode) {
    return look_of(mode)->painter;
}

const SoundSet *sounds_of(Mode mode) {
    return look_of(mode)->sounds;
}

bool verbs_meet(Verb one, Verb other) {
    for (const Look *const *look = LOOKS; *look; look++)
        if (scheme_has((*look)->controls, one) && scheme_has((*look)->controls, other)) return true;
    return false;
}

const char *verb_title(Verb verb) {
    for (const Look *const *look = LOOKS; *look; look++)
        if ((*look)->controls->titles[verb]) return (*look)->controls->titles[verb];
    return VERBS[verb].title;
}

const Sprite *sprite_of_object(const Sprites *sprites, ObjectKind kind) {
    for (Mode mode = 0; MODES[mode]; mode++)
        if (look_of(mode)->object(kind)->icon) return sprite_find(sprites, look_of(mode)->object(kind)->icon);
    return NULL;
}

const LevelObject *level_boss(const Level *level) {
    for (int32_t i = 0; i < level->actors.count; i++)
        if (look_of(level->mode)->object(level->actors.items[i].kind)->boss) return &level->actors.items[i];
    return NULL;
}

const char *music_of(Mode mode, const Level *level) {
    const LevelObject *boss = level_boss(level);
    return boss ? look_of(level->mode)->object(boss->kind)->boss->music : sounds_of(mode)->music;
}

ShortText character_portrait(const Cast *cast, int32_t character) {
    ShortText name;
    snprintf(name.text, sizeof name.text, "portraits/%s%d", cast->noun, character);
    if (cast->portrait) TEXT_COPY(name.text, cast->portrait);
    return name;
}

ShortText character_figure(const Cast *cast, int32_t character, bool cheering) {
    ShortText name;
    snprintf(name.text, sizeof name.text, "%s%d/%s", cast->noun, character, cheering ? "cheer" : "stand");
    return name;
}

void model_draw(Ui *ui, SDL_Rect box, const Cast *cast, Model model, int zoom) {
    if (cast->wardrobe)
        cast->wardrobe->draw(ui, box, model, zoom);
    else
        ui_sprite(ui, box, character_figure(cast, model.character, model.stance == STANCE_CHEER).text, zoom);
}
