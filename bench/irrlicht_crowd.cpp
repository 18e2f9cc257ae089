// irrlicht_crowd MODEL.md2 SKIN.png FRAMES [PICTURE.png]: the wall of `overdue bench crowd`
// (src/cli/bench_crowd.c), drawn by Irrlicht's OpenGL driver with its usual animated mesh nodes.
// Prints the median time of a frame as JSON. It needs a display.
#include <GL/gl.h>
#include <irrlicht.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

using namespace irr;

namespace {

constexpr int COLUMNS = 20, ROWS = 10, WIDTH_PX = 1280, HEIGHT_PX = 720;
constexpr float FOV_RAD = 0.5f, DISTANCE_M = 23;

using Crowd = std::vector<scene::IAnimatedMeshSceneNode *>;

Crowd gather_crowd(scene::ISceneManager *world, scene::IAnimatedMesh *model,
                   video::ITexture *skin) {
    core::aabbox3df bounds = model->getMesh(0)->getMeshBuffer(0)->getBoundingBox();
    core::vector3df size = bounds.getExtent();
    float scale = 1 / std::max({size.X, size.Y, size.Z});
    Crowd crowd;
    for (int member = 0; member < COLUMNS * ROWS; member++) {
        int column = member % COLUMNS, row = member / COLUMNS;
        scene::ISceneNode *stand = world->addEmptySceneNode();
        stand->setPosition({column - (COLUMNS - 1) / 2.0f, row - (ROWS - 1) / 2.0f, 0});
        stand->setRotation({0, 90 - 0.7f * member * core::RADTODEG, 0});
        stand->setScale({scale, scale, scale});
        auto *node = world->addAnimatedMeshSceneNode(model, stand, -1, -bounds.getCenter());
        node->setMaterialTexture(0, skin);
        node->setMaterialFlag(video::EMF_NORMALIZE_NORMALS, true);
        node->setAnimationSpeed(0);
        crowd.push_back(node);
    }
    return crowd;
}

void set_stage(scene::ISceneManager *world) {
    auto *camera = world->addCameraSceneNode(nullptr, {0, 0, -DISTANCE_M}, {0, 0, 0});
    camera->setFOV(FOV_RAD);
    camera->setAspectRatio(static_cast<float>(WIDTH_PX) / HEIGHT_PX);
    camera->setNearValue(1);
    camera->setFarValue(100);
    world->setAmbientLight({0.3f, 0.3f, 0.3f});
    world->addLightSceneNode()->setLightType(video::ELT_DIRECTIONAL);
}

// The clock stops before the window is shown, which our own figure leaves out too.
double draw_ms(IrrlichtDevice *device, const Crowd &crowd, int frame, const char *picture) {
    video::IVideoDriver *driver = device->getVideoDriver();
    auto began = std::chrono::steady_clock::now();
    // Irrlicht counts four frames to each of the file's.
    for (size_t member = 0; member < crowd.size(); member++)
        crowd[member]->setCurrentFrame((7 * member + frame) % (crowd[member]->getEndFrame() + 1));
    driver->beginScene(true, true, {255, 0, 0, 0});
    device->getSceneManager()->drawAll();
    glFinish();
    std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - began;
    driver->endScene();
    if (picture) {
        video::IImage *image = driver->createScreenShot();
        driver->writeImageToFile(image, picture);
        image->drop();
    }
    return spent.count();
}

int fail(const char *cause) {
    std::fprintf(stderr, "irrlicht_crowd: %s\n", cause);
    return 2;
}

} // namespace

int main(int argc, char **argv) {
    int frames = argc >= 4 ? std::atoi(argv[3]) : 0;
    if (frames < 1) return fail("usage: irrlicht_crowd MODEL.md2 SKIN.png FRAMES [PICTURE.png]");
    SIrrlichtCreationParameters parameters;
    parameters.DriverType = video::EDT_OPENGL;
    parameters.WindowSize = {WIDTH_PX, HEIGHT_PX};
    parameters.Bits = 32;
    parameters.ZBufferBits = 24;
    parameters.LoggingLevel = ELL_NONE;
    IrrlichtDevice *device = createDeviceEx(parameters);
    if (!device) return fail("cannot open an OpenGL window");
    scene::IAnimatedMesh *model = device->getSceneManager()->getMesh(argv[1]);
    video::ITexture *skin = device->getVideoDriver()->getTexture(argv[2]);
    if (!model || !skin) return fail("cannot read the model or its skin");

    set_stage(device->getSceneManager());
    Crowd crowd = gather_crowd(device->getSceneManager(), model, skin);
    draw_ms(device, crowd, 0, nullptr); // compiles the driver's shaders
    std::vector<double> times_ms;
    for (int frame = 1; frame <= frames && device->run(); frame++)
        times_ms.push_back(draw_ms(device, crowd, frame, frame == frames ? argv[4] : nullptr));
    if (times_ms.empty()) return fail("the window was closed");
    std::sort(times_ms.begin(), times_ms.end());
    std::printf("{\"ms\": %.3f, \"triangles\": %u}\n",
                (times_ms[(times_ms.size() - 1) / 2] + times_ms[times_ms.size() / 2]) / 2,
                device->getVideoDriver()->getPrimitiveCountDrawn());
    device->drop();
    return 0;
}
