// openal.h: OpenAL's headers, for the files of this folder only.
#pragma once

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

// An extension's function. ISO C has no cast from the void pointer that OpenAL gives.
#define AL_FUNCTION(Type, name) (__extension__(Type) alGetProcAddress(name))
#define ALC_FUNCTION(Type, device, name) (__extension__(Type) alcGetProcAddress(device, name))
