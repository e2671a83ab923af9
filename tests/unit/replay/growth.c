// What is stored and hashed stays the same as the game grows.
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "shared/protocol/delta.h"
#include "shared/protocol/inputs.h"
#include "shared/sim/fields.h"
#include "tests/support/chance.h"
#include "tests/support/support.h"

typedef struct {
    int32_t health, gone, gifts[2], timer;
} Early;

static const Field EARLY[] = {FIELD_ANY(0, Early, health), FIELD_ANY(1, Early, gone),
                              FIELD_ANY(2, Early, gifts), FIELD_ANY(4, Early, timer)};
static const FieldTable EARLY_FIELDS = FIELD_TABLE(Early, EARLY, 5);

// Shuffled, with a field gone, two added and an array longer.
typedef struct {
    int32_t relic, timer;
    Body body;
    int32_t gifts[3], health;
} Late;

static const Field LATE[] = {FIELD_ANY(0, Late, health), FIELD_ANY(2, Late, gifts), FIELD_ANY(4, Late, timer),
                             FIELD_ANY(5, Late, relic), FIELD_STRUCT(6, Late, body, BODY_FIELDS)};
static const FieldTable LATE_FIELDS = FIELD_TABLE(Late, LATE, 5);

static void a_hash_follows_the_ids_and_not_the_layout(void **state) {
    (void)state;
    assert_true(fields_complete(&EARLY_FIELDS) && fields_complete(&LATE_FIELDS));
    assert_int_equal(fields_hash(0, &EARLY_FIELDS, &(Early){.health = 3, .gifts = {0, 7}, .timer = -9}),
                     fields_hash(0, &LATE_FIELDS, &(Late){.health = 3, .gifts = {0, 7}, .timer = -9}));
}

static void only_a_struct_in_the_order_of_its_ids_passes_for_a_row(void **state) {
    (void)state;
    const FieldTable early = FIELD_ROW(Early, EARLY, 5), late = FIELD_ROW(Late, LATE, 5);
    assert_true(fields_complete(&early));
    assert_false(fields_complete(&late));
    const Early words = {3, 0, {0, 7}, -9};
    assert_int_equal(fields_hash(0, &early, &words), fields_hash(0, &EARLY_FIELDS, &words));
}

static void every_word_counts_once_it_is_not_zero(void **state) {
    (void)state;
    enum { WORDS = sizeof(Late) / sizeof(int32_t) };
    uint64_t hashes[WORDS + 1];
    for (int32_t i = 0; i <= WORDS; i++) {
        int32_t words[WORDS + 1] = {0};
        words[i] = 1;
        hashes[i] = fields_hash(0, &LATE_FIELDS, words);
        for (int32_t other = 0; other < i; other++) assert_int_not_equal(hashes[i], hashes[other]);
    }
}

static void every_button_and_every_word_of_a_loadout_is_stored(void **state) {
    (void)state;
    assert_true(fields_complete(&LOADOUT_FIELDS));
    Random random = 1;
    Input before = {0}, read = {0};
    for (int32_t round = 0; round < 2000; round++) {
        Input now = {
            {random_below(&random, BUTTON_ALL + 1), 0, round % ACTION_LIMIT}, round % SEAT_COUNT, {0}};
        for (size_t word = 0; word < sizeof(Loadout) / sizeof(int32_t); word++)
            ((int32_t *)&now.loadout)[word] = random_below(&random, 2);
        BitWriter writer = {0};
        inputs_put(&writer, &before, &now, 1);
        BitReader reader = bits_reader(writer.data, bits_written(&writer).size);
        inputs_get(&reader, &read, 1);
        assert_true(bits_finished(&reader));
        assert_memory_equal(&read, &now, sizeof now);
        free(writer.data);
        before = now;
    }
}

// Gives each parameter that the level still seals with an extreme value.
static int32_t stretch(Level *level, Random *random) {
    static const int32_t EXTREMES[] = {0, PARAM_MAX, PARAM_MAX + 1, -1};
    int32_t outside = 0;
    Error error;
    for (int32_t i = 0; i < level->object_count * OBJECT_MAX_PARAMS; i++) {
        LevelObject *object = &level->objects[i / OBJECT_MAX_PARAMS];
        const ParamClass *class = &object_class(object->kind)->params[i % OBJECT_MAX_PARAMS];
        int32_t *param = &object->params[i % OBJECT_MAX_PARAMS], before = *param;
        *param = EXTREMES[random_below(random, COUNT_OF(EXTREMES))];
        if (!level_seal(level, &error)) *param = before;
        assert_in_range(*param, 0, PARAM_MAX);
        outside += class->name != NULL && (*param < class->min || *param > class->max);
    }
    assert_true(level_seal(level, &error));
    return outside;
}

static void a_stored_level_opens_and_plays_whatever_todays_ranges(void **state) {
    (void)state;
    static World world;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int32_t outside = 0;
    for (int32_t seed = 0; seed < 12 * MODE_COUNT; seed++) {
        Mode mode = (Mode)(seed % MODE_COUNT);
        Random random = random_stream(3, seed);
        Level *level = chance_level(mode, &random);
        outside += stretch(level, &random);
        Level *stored = level_copy(level);
        assert_true(stored != NULL && stored->hash == level->hash);
        Input inputs[WORLD_MAX_PLAYERS] = {0};
        world_init(&world, stored, mode, 1);
        for (int32_t tick = 0; tick < 400; tick++) {
            chance_inputs(mode, &random, inputs);
            world_step(&world, stored, inputs, scratch, NULL);
        }
        assert_true(world_in_range(&world) && world_fits(&world, stored));
        level_free(stored);
        level_free(level);
    }
    assert_true(outside > 100);
    free(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hash_follows_the_ids_and_not_the_layout),
        cmocka_unit_test(only_a_struct_in_the_order_of_its_ids_passes_for_a_row),
        cmocka_unit_test(every_word_counts_once_it_is_not_zero),
        cmocka_unit_test(every_button_and_every_word_of_a_loadout_is_stored),
        cmocka_unit_test(a_stored_level_opens_and_plays_whatever_todays_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
