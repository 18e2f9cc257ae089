#include "props/kit/palette.h"

const Material OAK = {"oak", {0.36f, 0.18f, 0.07f}, 0.35f};
const Material WALNUT = {"walnut", {0.21f, 0.095f, 0.045f}, 0.4f};
const Material MAHOGANY = {"mahogany", {0.27f, 0.075f, 0.04f}, 0.5f};
const Material PINE = {"pine", {0.55f, 0.35f, 0.15f}, 0.2f};
const Material DRIFTWOOD = {"driftwood", {0.34f, 0.27f, 0.2f}, 0.1f};

const Material BRASS = {"brass", {0.68f, 0.43f, 0.12f}, 0.85f};
const Material GOLD = {"gold", {0.85f, 0.55f, 0.12f}, 0.95f};
const Material SILVER = {"silver", {0.68f, 0.72f, 0.78f}, 0.9f};
const Material COPPER = {"copper", {0.6f, 0.23f, 0.1f}, 0.75f};
const Material IRON = {"iron", {0.09f, 0.1f, 0.125f}, 0.5f};
const Material STEEL = {"steel", {0.32f, 0.36f, 0.41f}, 0.6f};

const Material OXBLOOD = {"oxblood", {0.36f, 0.04f, 0.04f}, 0.2f};
const Material MOSS = {"moss", {0.09f, 0.23f, 0.08f}, 0.2f};
const Material INK_BLUE = {"ink_blue", {0.055f, 0.11f, 0.3f}, 0.2f};
const Material OCHRE = {"ochre", {0.58f, 0.33f, 0.06f}, 0.2f};
const Material PLUM = {"plum", {0.2f, 0.06f, 0.19f}, 0.2f};
const Material TEAL = {"teal", {0.05f, 0.25f, 0.25f}, 0.3f};
const Material LEATHER = {"leather", {0.3f, 0.125f, 0.05f}, 0.35f};

const Material PAPER = {"paper", {0.8f, 0.72f, 0.53f}, 0};
const Material LINEN = {"linen", {0.66f, 0.6f, 0.47f}, 0};
const Material ROPE = {"rope", {0.5f, 0.36f, 0.18f}, 0};
const Material INK = {"ink", {0.03f, 0.033f, 0.05f}, 0.4f};
const Material MARBLE = {"marble", {0.72f, 0.69f, 0.63f}, 0.6f};
const Material STONE = {"stone", {0.38f, 0.36f, 0.34f}, 0.1f};
const Material TERRACOTTA = {"terracotta", {0.52f, 0.18f, 0.08f}, 0.1f};
const Material LEAF = {"leaf", {0.11f, 0.33f, 0.08f}, 0.3f};
const Material BONE = {"bone", {0.76f, 0.7f, 0.55f}, 0.25f};
const Material PLASTIC = {"plastic", {0.58f, 0.54f, 0.43f}, 0.35f};

const Material MATT = {"matt", {1, 1, 1}, 0.1f};
const Material GLAZE = {"glaze", {1, 1, 1}, 0.8f};

const Material CANVAS = {"canvas", {1, 1, 1}, 0.1f};
const Material LETTERING = {"lettering", {0.75f, 0.66f, 0.46f}, 0.1f};
const Material FLAME = {"flame", {1, 0.6f, 0.2f}, 0, {4, 1.9f, 0.45f}};
const Material LAMPSHADE = {"lampshade", {0.7f, 0.5f, 0.25f}, 0, {1.5f, 0.75f, 0.25f}};
const Material BULB = {"bulb", {0.8f, 0.75f, 0.6f}, 0.6f, {3, 2.1f, 1}};
