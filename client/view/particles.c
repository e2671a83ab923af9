#include "client/view/particles.h"

#include <math.h>

float particles_random(Particles *particles) {
    return (float)random_below(&particles->random, 2001) / 1000 - 1;
}

void particles_add(Particles *particles, const Sprites *sprites, const Burst *burst, SDL_FPoint at) {
    const Sprite *sprite = burst->sprite != NULL ? sprite_find(sprites, burst->sprite) : NULL;
    for (int i = 0; i < burst->count; i++) {
        Particle *particle = &particles->items[particles->next];
        particles->next = (particles->next + 1) % PARTICLES_MAX;
        *particle = (Particle){.at = at,
                               .gravity = burst->gravity,
                               .drag = burst->drag,
                               .sprite = sprite,
                               .colour = burst->colour,
                               .size = burst->size,
                               .flipped = burst->flipped};
        // Directions are dealt round the circle, so that even a few make a whole burst.
        float angle = ((float)i + particles_random(particles) / 2) * 2 * (float)M_PI / (float)burst->count;
        float speed = burst->speed * (0.7F + 0.3F * particles_random(particles));
        particle->velocity =
            (SDL_FPoint){burst->drift.x + speed * cosf(angle), burst->drift.y + speed * sinf(angle)};
        particle->at.x += burst->scatter.x * particles_random(particles);
        particle->at.y += burst->scatter.y * particles_random(particles);
        particle->life = burst->life * (0.8F + 0.2F * particles_random(particles));
    }
}

void particles_advance(Particles *particles, float ticks) {
    for (Particle *particle = particles->items; particle < particles->items + PARTICLES_MAX; particle++) {
        if (particle->age >= particle->life) continue;
        float kept = fmaxf(0, 1 - particle->drag * ticks);
        particle->velocity.x *= kept;
        particle->velocity.y = particle->velocity.y * kept + particle->gravity * ticks;
        particle->at.x += particle->velocity.x * ticks;
        particle->at.y += particle->velocity.y * ticks;
        particle->age += ticks;
    }
}

void particles_draw(const Particles *particles, SDL_Renderer *renderer, SDL_Rect part) {
    for (const Particle *particle = particles->items; particle < particles->items + PARTICLES_MAX;
         particle++) {
        if (particle->age >= particle->life) continue;
        float spent = particle->age / particle->life;
        int x = (int)floorf(particle->at.x) - part.x, y = (int)floorf(particle->at.y) - part.y;
        if (particle->sprite != NULL) {
            SDL_Point size = sprite_size(particle->sprite);
            sprite_draw(particle->sprite, (int)(spent * (float)sprite_frame_count(particle->sprite)),
                        x - size.x / 2, y - size.y / 2, 1, particle->flipped);
        } else {
            int size = (int)ceilf((float)particle->size * (1 - spent * spent));
            SDL_SetRenderDrawColor(renderer, particle->colour.r, particle->colour.g, particle->colour.b, 255);
            SDL_RenderFillRect(renderer, &(SDL_Rect){x - size / 2, y - size / 2, size, size});
        }
    }
}
