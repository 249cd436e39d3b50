// Dear ImGui's build settings, seen by the library and by us.
#pragma once

#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
#define IMGUI_IMPL_OPENGL_ES3

// With 16-bit indices WebGL silently drops part of a large table.
#define ImDrawIdx unsigned int

// Misuse, such as a Begin with no End, is caught by the native tests. Recovering from it in the
// page would link in tables, tabs, menus and tooltips, only to close them.
#ifdef NDEBUG
#define IM_ASSERT_USER_ERROR(isRight, message) ((isRight) ? void() : __builtin_trap())
#endif
