// What people dropped as they left, and the small things that make a room lived in.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

static void book_pile(void) { book_stack(7, 0.37f); }

static void scattered_books(void) {
    AT(-0.38f, 0, 0.16f)
        TURNED(0, 25, 0) open_book(0.22f, 0.31f, random_binding());
    AT(0.1f, 0, -0.24f)
        TURNED(0, -20, 0) {
            closed_book((Vec3){0.26f, 0.07f, 0.35f}, random_binding());
            AT(0.21f, 0.042f, 0.03f)
                TURNED(0, 0, -20) closed_book((Vec3){0.24f, 0.055f, 0.3f}, random_binding());
        }
    AT(-0.3f, 0, -0.3f)
        TURNED(0, 65, 0) closed_book((Vec3){0.2f, 0.05f, 0.28f}, random_binding());
    // Face down, like a tent.
    AT(0.32f, 0.15f, 0.26f)
        TURNED(0, 50, 0)
            MIRROR_X
                TURNED(0, 0, -38) {
                    paint(MOSS);
                    shade(0.7f);
                    AT(0.11f, -0.008f, 0) box(0.235f, 0.014f, 0.31f, 0);
                    paint(PAPER);
                    AT(0.1f, -0.03f, 0) box(0.19f, 0.025f, 0.28f, 0);
                }
}

static Vec3 curled_page(Vec3 at_m) {
    at_m.z += 0.3f * max_float(at_m.y - 0.15f, 0);
    return at_m;
}

static Vec3 page_point(float u, float v) { return (Vec3){0.22f * u - 0.11f, 0.3f * v, 0}; }

static void loose_page(void) {
    GROUP {
        paint(PAPER);
        sheet(1, 2, page_point);
        AT(0, 0.012f, 0.002f)
            ROW(2, 0, 0.14f, 0)
                AT(0, 0.075f, 0) lines_of_writing(3, 0.16f, 0.1f);
        warp(curled_page);
    }
}

static void crumpled_paper(float radius_m) {
    GROUP {
        paint(PAPER);
        smooth(0);
        blob(2, grey(radius_m), 0.35f);
    }
}

static void scattered_papers(void) {
    static const Vec3 PLACES[] = {{-0.3f, 0.1f, 70},  {-0.12f, 0.36f, 15},  {0.05f, 0.08f, -20},
                                  {-0.1f, -0.1f, 40}, {0.28f, -0.14f, -75}, {0.26f, 0.18f, -120}};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++)
        AT(PLACES[i].x, 0.003f + 0.003f * (float)i, PLACES[i].y)
            TURNED(-90, PLACES[i].z, 0) loose_page();
    AT(-0.45f, 0.04f, -0.28f) crumpled_paper(0.05f);
}

static void spilled_mug(void) {
    AT(-0.2f, 0.052f, 0)
        TURNED(0, -15, 0)
            TURNED(0, -55, -90) {
                paint(GLAZE);
                tint(MARBLE.colour);
                LATHE(8, {0, 0}, {0.045f, 0}, {0.053f, 0.015f}, {0.055f, 0.05f});
                LATHE(8, {0.055f, 0.085f}, {0.056f, 0.12f}, {0.047f, 0.12f}, {0.044f, 0.02f},
                      {0, 0.02f});
                TUBE(4, 2, {-0.05f, 0.1f, 0, 0.01f}, {-0.095f, 0.085f, 0, 0.01f},
                     {-0.085f, 0.04f, 0, 0.01f}, {-0.05f, 0.025f, 0, 0.01f});
                tint(OXBLOOD.colour);
                LATHE(8, {0.055f, 0.05f}, {0.055f, 0.085f});
            }
    paint((Material){"tea", {0.16f, 0.06f, 0.02f}, 1});
    AT(0, 0.004f, 0)
        TURNED(-90, 0, 0) {
            FLAT({-0.1f, -0.01f}, {-0.09f, -0.06f}, {-0.03f, -0.08f}, {0.01f, -0.14f},
                 {0.08f, -0.15f}, {0.12f, -0.1f}, {0.18f, -0.08f}, {0.2f, -0.02f}, {0.16f, 0.03f},
                 {0.1f, 0.04f}, {0.06f, 0.09f}, {0, 0.08f}, {-0.04f, 0.02f});
            AT(0.19f, 0.08f, 0) disc(7, 0.022f);
        }
}

static void bin(void) {
    AT(0.2f, 0.04f, 0.14f) crumpled_paper(0.05f);
    hinged_part("tipped", (Vec3){0.14f, 0, 0}, Z_AXIS, -83);
    paint(TEAL);
    LATHE(10, {0, 0.01f}, {0.14f, 0.01f});
    paint(TEAL);
    smooth(0);
    LATHE(10, {0.13f, 0.03f}, {0.175f, 0.35f});
    LATHE(10, {0.165f, 0.35f}, {0.15f, 0.24f}, {0, 0.24f});
    paint(BRASS);
    smooth(60);
    LATHE(10, {0.14f, 0}, {0.142f, 0.035f}, {0.128f, 0.04f});
    LATHE(10, {0.172f, 0.34f}, {0.19f, 0.36f}, {0.175f, 0.38f}, {0.16f, 0.345f});
    AROUND_Y(3)
        AT(0.065f, 0.32f + 0.03f * (float)copy_index(), 0) crumpled_paper(0.068f);
}

// A zigzag of leaflets on either side of a rib that stands along y, and then arches over.
static void frond(float length_m, float droop_deg) {
    enum { LEAFLETS = 7 };
    GROUP {
        for (int i = 0; i < LEAFLETS; i++)
            MIRROR_X {
                float along = ((float)i + 1) / (LEAFLETS + 1), step = 1.0f / (LEAFLETS + 1);
                float reach = 0.2f * sinf(PI * (0.12f + 0.82f * along));
                Vec3 root = {0, i == 0 ? 0 : along - step * 0.4f, 0};
                triangle(vec3_scale(root, length_m),
                         vec3_scale((Vec3){reach, along + step, 0.04f}, length_m),
                         (Vec3){0, (along + step) * length_m, 0});
            }
        gradient(0, (Vec3){0.5f, 0.6f, 0.7f}, length_m, (Vec3){1.7f, 1.3f, 0.9f});
        bend(length_m, droop_deg);
        two_sided();
    }
}

static void potted_fern(void) {
    paint(TERRACOTTA);
    LATHE(8, {0.18f, 0}, {0.17f, 0.05f}, {0.12f, 0.09f}, {0.24f, 0.26f}, {0.25f, 0.4f},
          {0.29f, 0.42f}, {0.29f, 0.49f}, {0.23f, 0.49f});
    shade(0.25f);
    LATHE(8, {0.23f, 0.49f}, {0, 0.45f});
    paint(LEAF);
    move(0, 0.45f, 0);
    hinged_part("plant", (Vec3){0.2f, 0, 0}, Z_AXIS, -38);
    GROUP {
        paint(WALNUT);
        LATHE(6, {0, -0.2f}, {0.14f, -0.14f}, {0.18f, 0}, {0, 0.02f});
    }
    AROUND_Y(7)
        AT(0, 0, 0.07f)
            TURNED(22, 0, 0) {
                askew(9);
                frond(0.78f, 105);
            }
    AROUND_Y(5)
        AT(0, 0, 0.03f)
            TURNED(2, 25, 0) {
                askew(7);
                frond(0.9f, 68);
            }
}

static void bowler_hat(void) {
    paint(INK);
    shade(2);
    LATHE(8, {0, 0.05f}, {0.09f, 0}, {0.17f, 0.015f}, {0.105f, 0.025f});
    LATHE(8, {0.105f, 0.06f}, {0.09f, 0.13f}, {0, 0.165f});
    paint(OXBLOOD);
    LATHE(8, {0.105f, 0.025f}, {0.105f, 0.06f});
}

// In the dark it looks like somebody standing there.
static void hanging_coat(void) {
    paint(OCHRE);
    shade(0.8f);
    smooth(70);
    GROUP {
        stretch(1, 1, 0.45f);
        span(0.3f);
        LATHE(8, {0, -1}, {0.29f, -1.08f}, {0.19f, -0.55f}, {0.21f, -0.18f}, {0.08f, -0.05f},
              {0.12f, 0.03f}, {0, 0});
        crook(0.025f, 0.15f);
    }
    MIRROR_X
        TUBE(5, 1, {0.15f, -0.14f, 0, 0.055f}, {0.24f, -0.42f, 0.03f, 0.06f},
             {0.23f, -0.72f, 0.07f, 0.055f});
    paint(OXBLOOD);
    MIRROR_X
        TUBE(4, 1, {0.04f, -0.02f, 0.04f, 0.035f}, {0.07f, -0.2f, 0.1f, 0.035f},
             {0.05f, copy_index() ? -0.62f : -0.45f, 0.1f, 0.04f});
}

static void coat_stand(void) {
    paint(WALNUT);
    smooth(65);
    LATHE(6, {0, 0.16f}, {0.055f, 0.25f}, {0.03f, 0.42f}, {0.026f, 1.6f}, {0.05f, 1.66f},
          {0.02f, 1.85f}, {0.05f, 1.9f}, {0, 1.96f});
    AROUND_Y(3) {
        TUBE(4, 2, {0, 0.3f, 0, 0.03f}, {0, 0.16f, 0.16f, 0.028f}, {0, 0.015f, 0.26f, 0.03f});
        paint(BRASS);
        TUBE(4, 2, {0, 1.66f, 0, 0.014f}, {0, 1.65f, 0.15f, 0.014f}, {0, 1.8f, 0.21f, 0.018f});
    }
    AT(0, 1.68f, 0.13f) {
        driven_part("coat", (Vec3){-0.4f, 0, 1}, 24);
        hanging_coat();
    }
    sliding_part("hat", (Vec3){0.3f, -1.66f, 0.25f}, 1.7f);
    TURNED(0, 120, 0)
        AT(0, 1.73f, 0.2f)
            TURNED(35, 0, 0) bowler_hat();
}

static void archive_box(Vec3 card, bool opens) {
    paint(MATT);
    tint(card);
    box(0.46f, 0.29f, 0.52f, 0);
    tint(vec3_scale(card, 1.2f));
    AT(0, 0.24f, 0) {
        if (opens) {
            AT(0, 0.05f, 0.24f)
                TURNED(-90, 0, 0) dark_opening(0.42f, 0.48f);
            hinged_part("lid", (Vec3){0, 0.05f, -0.27f}, (Vec3){1, 0, 0.15f}, -100);
        }
        TURNED(0, 0, 1.2f) box(0.49f, 0.08f, 0.55f, 0.012f);
    }
    paint(PAPER);
    AT(0, 0.04f, 0.263f) {
        panel(0.24f, 0.11f);
        AT(0, 0.012f, 0.002f) lines_of_writing(2, 0.19f, 0.07f);
    }
    paint(INK);
    AT(0, 0.175f, 0.263f) panel(0.13f, 0.035f);
}

static void archive_boxes(void) {
    const Vec3 buff = {0.44f, 0.28f, 0.13f}, slate = {0.17f, 0.24f, 0.27f};
    AT(-0.26f, 0, 0)
        TURNED(0, 4, 0) archive_box(buff, false);
    AT(0.27f, 0, 0.01f)
        TURNED(0, -5, 0) archive_box(slate, false);
    AT(-0.24f, 0.32f, -0.01f)
        TURNED(0, -8, 0) archive_box(slate, false);
    AT(-0.2f, 0.64f, 0)
        TURNED(0, 13, 0) archive_box(buff, true);
    AT(0.29f, 0.32f, 0.03f) book_stack(2, 0.34f);
}

int main(void) {
    BAKE(book_pile, ON_FLOOR);
    BAKE(scattered_books, ON_FLOOR);
    BAKE(scattered_papers, ON_FLOOR);
    BAKE(spilled_mug, ON_FLOOR);
    BAKE(bin, ON_FLOOR);
    BAKE(potted_fern, ON_FLOOR);
    BAKE(coat_stand, ON_FLOOR);
    BAKE(archive_boxes, ON_FLOOR);
}
