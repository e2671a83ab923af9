"""Clouds and leaves: both are heaps of balls, lit from the upper left."""
from random import Random

import numpy as np

from kit import Picture


def cloud(width, height, tones, seed):
    """`tones` go from lit to shaded."""
    random, picture, balls = Random(seed), Picture(width, height), []
    x, y = picture.coordinates()
    peak, base, along = random.uniform(0.3, 0.55), height - 4, 0.1
    while along < 0.92:
        room = (
            (base - 5)
            * max(0.16, 1 - (abs(along - peak) / (1 - peak if along > peak else peak)) ** 1.3)
            * random.uniform(0.68, 1)
        )
        radius = max(4.5, min(room * 0.55, height * 0.3))
        for up in np.arange(room - radius, -radius * 0.4, -radius * 0.95):
            balls.append(
                (
                    along * width + random.uniform(-0.5, 0.5) * radius,
                    base - up,
                    radius * random.uniform(0.8, 1.05),
                    -up * 0.9,
                )
            )
        along += radius * 1.5 / width
    for middle, level, radius, near in list(balls):
        for _ in range(int(radius * 0.4)):
            angle, small = random.uniform(-3.3, 0.2), max(2.5, radius * random.uniform(0.28, 0.45))
            balls.append(
                (
                    middle + np.cos(angle) * radius * 1.05,
                    level + np.sin(angle) * radius * 0.82,
                    small,
                    near + radius * 0.1,
                )
            )
    nearest, light = np.full((height, width), -np.inf), np.zeros((height, width))
    for middle, level, radius, near in balls:
        u, v = (x - middle) / radius / 1.25, (y - level) / radius
        bulge = np.sqrt(np.maximum(0, 1 - u * u - v * v))
        front = (bulge > 0) & (near + bulge * radius > nearest) & (y < base + (x // 23 + seed) % 3)
        nearest[front] = (near + bulge * radius)[front]
        light[front] = (-u * 0.12 - v * 0.26 + (base - y) / height * 0.9 - (x / width - peak) * 0.45)[front]
    for tone, least in reversed(list(zip(tones, (0.34, 0.12, -0.08, -9)))):
        picture.fill((nearest > -np.inf) & (light > least), tone)
    return picture


def foliage(width, height, seed, tones=("leaf1", "leaf2", "leaf3", "leaf4", "leaf5"), clump=5.0):
    random, picture, clumps = Random(seed), Picture(width, height), []
    picture.ellipse(3, 3, width - 6, height - 5, tones[0])
    while len(clumps) < width * height / clump**2 / 1.1:
        u, v = random.uniform(-1, 1), random.uniform(-1, 1)
        if u * u + v * v <= 1:
            clumps.append((u, v))
    for u, v in sorted(clumps, key=lambda at: -at[1] - at[0] * 0.3):
        radius = clump * random.uniform(0.75, 1.1)
        x, y = width / 2 + u * (width / 2 - clump - 1), height / 2 + v * (height / 2 - clump)
        tone = max(1, min(len(tones) - 1, round(2.1 - v * 1.25 - u * 0.65 + random.uniform(-0.3, 0.3))))
        picture.ellipse(x - radius, y - radius * 0.8, 2 * radius, 1.7 * radius, tones[tone - 1])
        picture.ellipse(x - radius, y - radius * 0.85, 1.75 * radius, 1.3 * radius, tones[tone])
        for _ in range(3):
            picture.rect(
                round(x + random.uniform(-0.8, 0.5) * radius),
                round(y + random.uniform(0.2, 0.6) * radius),
                2,
                1,
                tones[tone],
            )
        picture.rect(round(x - radius * 0.4), round(y - radius * 0.5), 2, 1, tones[min(tone + 1, len(tones) - 1)])
    return picture
