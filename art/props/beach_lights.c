// What shows the way on the beach: fires, lanterns and a signpost.
#include "props/kit/boulder.h"
#include "props/kit/seaside.h"

static const Material EMBERS = {"embers", {0.3f, 0.06f, 0.02f}, 0, {1.7f, 0.28f, 0.03f}};

static void tongue_of_flame(float height_m) {
    GROUP {
        resize(height_m);
        TUBE(5, 1, {0, 0, 0, 0.1f}, {0, 0.2f, 0.03f, 0.22f}, {0, 0.48f, -0.03f, 0.15f},
             {0, 0.75f, 0.06f, 0.07f}, {0, 1, 0, 0});
        gradient(0.15f, grey(1), 0.9f, (Vec3){0.7f, 0.25f, 0.1f});
    }
}

// A bright heart, with red tongues circling it.
static void fire(float height_m) {
    GROUP {
        swinging_part("flame", Z_AXIS, 6, 0.7f);
        paint(FLAME);
        tongue_of_flame(height_m);
        spinning_part("tongues", Y_AXIS, 1.3f);
        paint(EMBERS);
        AROUND_Y(3)
            AT(0, 0, height_m * 0.14f)
                TURNED(10, 0, 0) tongue_of_flame(height_m * (0.5f + 0.12f * copy_index()));
    }
}

static void campfire(void) {
    paint(SEA_ROCK);
    AROUND_Y(8)
        AT(0, 0.01f, 0.56f) {
            shade(random_between(0.8f, 1.3f));
            boulder(8, (Vec3){0.21f, 0.18f, 0.14f});
        }
    paint(IRON);
    LATHE(8, {0.55f, -0.15f}, {0.45f, 0.03f}, {0, 0.08f});
    AROUND_Y(5) {
        paint(SHIP_OAK);
        TUBE(6, 1, {0.06f, 0.03f, 0.45f, 0.075f}, {0.07f, 0.2f, 0.28f, 0.07f},
             {0.08f, 0.42f, 0.06f, 0.05f});
        gradient(0.1f, grey(1.2f), 0.4f, grey(0.25f));
        paint(EMBERS);
        AT(-0.13f, 0.06f, 0.27f) blob(1, grey(0.08f), 0.2f);
    }
    AT(0, 0.08f, 0) fire(0.95f);
}

static void torch(void) {
    paint(DRIFTWOOD);
    rough_post(0.05f, 1.55f);
    AT(0, 1.36f, 0) lashing(0.055f, 3);
    paint(IRON);
    shade(1.6f);
    LATHE(6, {0.04f, 1.48f}, {0.12f, 1.62f}, {0, 1.62f});
    AROUND_Y(6)
        TUBE(3, 1, {0, 1.52f, 0.07f, 0.018f}, {0, 1.65f, 0.135f, 0.018f}, {0, 1.8f, 0.15f, 0.006f});
    AT(0, 1.6f, 0) fire(0.55f);
}

// A ship's cooking pot on a tripod. It is low, so that a fight can be seen over it.
static void brazier(void) {
    paint(IRON);
    shade(1.6f);
    AROUND_Y(3) rod(4, (Vec3){0, -0.4f, 0.45f}, (Vec3){0, 0.5f, 0.22f}, 0.04f);
    paint(COPPER);
    LATHE(8, {0, 0.3f}, {0.3f, 0.37f}, {0.46f, 0.6f}, {0.5f, 0.67f}, {0.42f, 0.65f}, {0, 0.55f});
    paint(EMBERS);
    AROUND_Y(5)
        AT(0, 0.62f, 0.22f) blob(1, grey(0.12f), 0.2f);
    AT(0, 0.57f, 0) {
        spinning_part("flames", Y_AXIS, 1.3f);
        paint(FLAME);
        AROUND_Y(3)
            AT(0, 0, 0.12f)
                TURNED(8, 0, 0) tongue_of_flame(0.5f + 0.13f * (float)copy_index());
    }
}

static void lantern(void) { ship_lantern(); }

static void lantern_post(void) {
    paint(SHIP_OAK);
    rough_post(0.1f, 2.85f);
    timber((Vec3){0, 2.56f, -0.25f}, (Vec3){0, 2.66f, 0.85f}, 0.1f, 0.12f);
    timber((Vec3){0, 2.1f, 0.03f}, (Vec3){0, 2.6f, 0.42f}, 0.07f, 0.07f);
    AT(0, 1.95f, 0) lashing(0.105f, 3);
    AT(0, 2.6f, 0.68f) {
        resize(1.35f);
        hanging_lantern();
    }
}

static void signpost(void) {
    paint(SHIP_OAK);
    rough_post(0.075f, 2.15f);
    AT(0, 1.15f, 0)
        TURNED(0, 150, -9) {
            paint(DRIFTWOOD);
            AT(0, 0, -0.07f)
                EXTRUDE(0.05f, 0.01f, {-0.3f, -0.1f}, {0.4f, -0.1f}, {0.56f, 0}, {0.4f, 0.1f},
                        {-0.33f, 0.1f}, {-0.24f, 0});
            lashing(0.08f, 2);
        }
    AT(0, 2.27f, 0)
        TURNED(0, 15, -10) {
            resize(0.12f);
            skull();
        }
    driven_part("board", Y_AXIS, 360);
    AT(0.05f, 1.68f, 0)
        TURNED(0, 0, 3) {
            paint(PINE);
            EXTRUDE(0.2f, 0.025f, {-0.72f, -0.24f}, {0.55f, -0.24f}, {0.55f, -0.33f}, {0.92f, 0},
                    {0.55f, 0.33f}, {0.55f, 0.24f}, {-0.7f, 0.24f}, {-0.62f, 0.06f},
                    {-0.68f, -0.02f}, {-0.61f, -0.1f});
            paint(LETTERING);
            AROUND_Y(2)
                AT(0, -0.18f, 0.104f) panel(1.1f, 0.36f);
        }
}

int main(void) {
    BAKE(campfire, ON_FLOOR);
    BAKE(brazier, IN_AIR);
    BAKE(torch, ON_FLOOR);
    BAKE(lantern, ON_FLOOR);
    BAKE(lantern_post, ON_FLOOR);
    BAKE(signpost, ON_FLOOR);
}
