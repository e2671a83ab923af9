"""Clouds and leaves: both are heaps of balls, lit from the upper left."""
from random import Random

from kit import Picture


def cloud(width, height, tones, seed):
    light, half, shade = tones
    random, picture, puffs = Random(seed), Picture(width, height), []
    peak = random.uniform(.35, .6)
    for _ in range(width * height // 70):
        along = random.uniform(.08, .92)
        room = height * (1 - abs(along - peak) / max(peak, 1 - peak)) ** 1.1
        radius = max(3, room * random.uniform(.2, .36))
        puffs.append((along * width, height - random.uniform(0, max(0, room - radius - 1)), radius, room))
    for x, y, radius, room in sorted(puffs, key=lambda puff: puff[1]):
        wide, low = radius * 1.3, height - y < room * .22
        ball = Picture(width, height).ellipse(x - wide, y - radius, 2 * wide, 2 * radius, shade if low else half)
        lit = Picture(width, height).ellipse(x - wide * 1.25, y - radius * 1.3, 2 * wide, 1.8 * radius, "white")
        picture.paste(ball.fill(ball.mask() & lit.mask(), half if low else light))
    picture.rect(0, height - 3, width, 3, None).rect(width * .1, height - 4, width * .8, 1, shade)
    return picture.rect(0, height - 3, width * .7, 1, shade).rect(width * .35, height - 2, width * .65, 1, shade)


def foliage(width, height, seed, tones=("leaf1", "leaf2", "leaf3", "leaf4", "leaf5"), clump=5.0):
    random, picture, clumps = Random(seed), Picture(width, height), []
    picture.ellipse(3, 3, width - 6, height - 5, tones[0])
    while len(clumps) < width * height / clump ** 2 / 1.1:
        u, v = random.uniform(-1, 1), random.uniform(-1, 1)
        if u * u + v * v <= 1:
            clumps.append((u, v))
    for u, v in sorted(clumps, key=lambda at: -at[1] - at[0] * .3):
        radius = clump * random.uniform(.75, 1.1)
        x, y = width / 2 + u * (width / 2 - clump - 1), height / 2 + v * (height / 2 - clump)
        tone = max(1, min(len(tones) - 1, round(2.1 - v * 1.25 - u * .65 + random.uniform(-.3, .3))))
        picture.ellipse(x - radius, y - radius * .8, 2 * radius, 1.7 * radius, tones[tone - 1])
        picture.ellipse(x - radius, y - radius * .85, 1.75 * radius, 1.3 * radius, tones[tone])
        for _ in range(3):
            picture.rect(round(x + random.uniform(-.8, .5) * radius), round(y + random.uniform(.2, .6) * radius), 2, 1,
                         tones[tone])
        picture.rect(round(x - radius * .4), round(y - radius * .5), 2, 1, tones[min(tone + 1, len(tones) - 1)])
    return picture
