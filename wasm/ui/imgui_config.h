// Dear ImGui's build settings, seen by the library and by us.
#pragma once

#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS

// With 16-bit indices WebGL silently drops part of a large table.
#define ImDrawIdx unsigned int

// Misuse, such as a Begin with no End, is caught by the native tests. Recovering from it in the
// page would link in tables, tabs, menus and tooltips, only to close them.
#ifdef NDEBUG
#define IM_ASSERT_USER_ERROR(isRight, message) ((isRight) ? void() : __builtin_trap())
#endif

// This keeps libc's code for writing floating point out of the page.
#ifdef __EMSCRIPTEN__
#include <cstdarg>
#include <cstdio>

// Emscripten's vsnprintf without %f, which only widgets that the page lacks would use.
extern "C" int vsniprintf(char* text, std::size_t size, const char* format, std::va_list values);
#define vsnprintf vsniprintf
#endif
