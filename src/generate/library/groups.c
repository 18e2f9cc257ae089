// Furniture that goes together.
#include "generate/library/room.h"

// Pushed back a little, or knocked over, or gone.
static void put_seat(Frame frame, const char *kind, float x_m, float y_m, float turn_deg) {
    Frame seat = frame_at(frame, x_m, y_m, turn_deg);
    float fate = draft_between(frame.draft, 0, 1), askew_deg = draft_between(frame.draft, -20, 20);
    if (fate < 0.1f)
        PUT(seat, "chair_fallen", 0, -0.55f, 3 * askew_deg);
    else if (fate < 0.85f)
        PUT(seat, kind, 0, 0, askew_deg, FIT_TUCKED);
}

void group_reading_table(Frame frame) {
    if (!PUT(frame, "reading_table")) return;
    PUT(frame, "bankers_lamp", .fit = FIT_ANYWHERE, .strength = 0.7f);
    for (int side = -1; side <= 1; side += 2) {
        put_seat(frame, "chair", 0.55f * (float)side, -0.72f, 0);
        put_seat(frame, "chair", 0.55f * (float)side, 0.72f, 180);
    }
    float end_m = draft_chance(frame.draft, 0.5f) ? 0.85f : -0.85f;
    finds_perch(frame, end_m, 0);
    if (draft_chance(frame.draft, 0.6f))
        DROP(frame, 0.15f, "book_pile", -end_m, .fit = FIT_ANYWHERE, .scale = 0.7f);
}

void group_desk(Frame frame) {
    if (!PUT(frame, "desk", 0, 0, 180)) return;
    PUT(frame, "bankers_lamp", -0.5f, 0.15f, 180, FIT_ANYWHERE, .strength = 0.75f);
    put_seat(frame, "chair", 0, -0.65f, 0);
    finds_perch(frame, 0.4f, 0);
}

void group_computer(Frame frame) {
    if (!PUT(frame, "computer_desk", 0, 0, 180)) return;
    if (draft_chance(frame.draft, 0.75f))
        PUT(frame, "computer", 0, 0.03f, 180, FIT_ANYWHERE, .strength = 0.25f);
    else
        finds_perch(frame, 0, 0);
    put_seat(frame, "office_chair", 0, -0.68f, 0);
}

void group_armchair(Frame frame) {
    if (PUT(frame, "armchair") && PUT(frame, "side_table", 0.92f)) finds_perch(frame, 0.92f, 0);
}

void group_hearth(const Interior *room, float scale) {
    static const char *const SITTERS[] = {"founder", "founder", "lady", "owl"};
    Frame head = room_wall(room, WALL_HEAD);
    if (!PUT(head, "fireplace", .scale = scale)) return;
    PUT(head, "picture_portrait", .fit = FIT_ANYWHERE, .scale = scale * scale,
        .elevation_m = 1.9f * scale, .picture = DRAFT_PICK(room->draft, SITTERS));
    PUT(head, "rug_large", 0, 2.4f, .fit = FIT_ANYWHERE);
    if (PUT(head, "armchair", 1.7f, 2.1f, -125) && PUT(head, "side_table", 2.4f, 1.35f))
        finds_perch(head, 2.4f, 1.35f);
    if (PUT(head, "armchair", -1.7f, 2.1f, 125))
        PUT(head, "floor_lamp", -2.4f, 1.4f, .strength = 0.6f);
}
