// The arithmetic that everything stands on.
#include <math.h>
#include <stdlib.h>

#include "shared/base/random.h"
#include "shared/base/text.h"
#include "tests/support/support.h"

static void angles_agree_with_trigonometry_and_come_back(void **state) {
    (void)state;
    for (int32_t angle = 0; angle < ANGLE_TURN; angle++) {
        Vec v = vec_from_angle(angle, PX(100));
        double radians = 2 * M_PI * angle / ANGLE_TURN;
        assert_true(fabs(v.x - PX(100) * cos(radians)) < 16 && fabs(v.y - PX(100) * sin(radians)) < 16);
        assert_int_equal(vec_angle(v), angle);
    }
}

static void lengths_hold_across_the_longest_level(void **state) {
    (void)state;
    assert_int_equal(vec_length((Vec){3000 * TILE, -4000 * TILE}), 5000 * TILE);
    assert_int_equal(vec_scaled_to((Vec){3000 * TILE, -4000 * TILE}, 500).y, -400);
    assert_int_equal(tile_of(-1), -1);
}

static void bits_come_back_as_they_were_put(void **state) {
    (void)state;
    const int32_t VALUES[] = {0, 1, -1, 255, -70000, INT32_MAX, INT32_MIN};
    BitWriter writer = {0};
    for (int32_t i = 0; i < COUNT_OF(VALUES); i++) {
        bits_put_signed(&writer, VALUES[i]);
        bits_put(&writer, (uint32_t)i, 3);
        bits_put_text(&writer, "mie");
    }
    BitReader reader = bits_reader(writer.data, bits_written(&writer).size);
    for (int32_t i = 0; i < COUNT_OF(VALUES); i++) {
        char text[4];
        assert_int_equal(bits_get_signed(&reader), VALUES[i]);
        assert_int_equal(bits_get(&reader, 3), i);
        bits_get_text(&reader, text, sizeof text);
        assert_string_equal(text, "mie");
    }
    assert_true(bits_finished(&reader));
    assert_int_equal(bits_get(&reader, 8), 0);
    assert_true(reader.failed);
    free(writer.data);
}

static void random_numbers_are_even_and_streams_differ(void **state) {
    (void)state;
    Random first = random_stream(1, 0), second = random_stream(1, 1);
    int32_t counts[10] = {0}, same = 0;
    for (int32_t i = 0; i < 10000; i++) {
        int32_t drawn = random_below(&first, 10);
        counts[drawn]++;
        same += drawn == random_below(&second, 10);
    }
    for (int32_t i = 0; i < 10; i++) assert_in_range(counts[i], 900, 1100);
    assert_in_range(same, 900, 1100);
}

static void typed_numbers_are_whole_and_in_range(void **state) {
    (void)state;
    int32_t value;
    assert_true(text_to_int("-12", -20, 20, &value) && value == -12);
    const char *const BAD[] = {"", "12x", "1.5", "21", "99999999999999999999"};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++) assert_false(text_to_int(BAD[i], -20, 20, &value));
    assert_string_equal(ticks_to_text(67 * 60 + 15).text, "1:07.25");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_agree_with_trigonometry_and_come_back),
        cmocka_unit_test(lengths_hold_across_the_longest_level),
        cmocka_unit_test(bits_come_back_as_they_were_put),
        cmocka_unit_test(random_numbers_are_even_and_streams_differ),
        cmocka_unit_test(typed_numbers_are_whole_and_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
