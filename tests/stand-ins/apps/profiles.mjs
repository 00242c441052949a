// How the five apps differ. The habits are the real apps'; all prose is made up.
//
// rmcp: built on that crate, so it speaks 2026-07-28 in full. overlapping: the tools that do not wait for the engine.
// note and shared: words and parameters added to each hand-written tool, which bring the list to about its real size.

const instructions = (title, subject, advice) =>
  `${title} edits ${subject}. Start with doc_inspect to learn what is open and which ids it uses. Most features are ` +
  "commands: find one with command_list (always pass a filter, as the whole catalogue is very long), then run it with " +
  "command_run, or several as one undo step with command_batch. Check your work with render_preview, and use " +
  `ui_inspect only when you need the state of the window. ${advice}`;

export const PROFILES = {
  vectorcraft: {
    title: "VectorCraft",
    instructions: instructions(
      "VectorCraft",
      "vector artwork",
      "For simple artwork, draw_shape, draw_path, add_text and set_paint are quicker than commands. Coordinates are " +
        "points from the top left of the artboard, with y growing downward. New objects become the selection, and " +
        "transform, pathfinder and apply_effect act on the selection unless given ids. Use undo to take a step back, " +
        "and export to get SVG, PDF or PNG.",
    ),
    busyAfterMs: 2000,
    initializesNewEra: true,
    leavesCallsUnmarked: true,
    previewSize: 1024,
    resources: ["document", "commands", "selection"],
    templates: ["object", "layer", "artboard", "command"],
    prompts: ["logo", "icon", "poster", "chart", "pattern", "diagram", "recolor", "review"],
    note:
      "Lengths are points from the top left of the active artboard, with y growing downward. Ids come from " +
      "doc_inspect and stay valid until the object is deleted. Any change is one undo step. A call that is turned " +
      "away as busy did not run and is safe to send again. Locked and hidden layers are left alone; ui_inspect shows " +
      "whether a dialog is in the way.",
    shared: "document",
  },
  photocraft: {
    title: "PhotoCraft",
    instructions: instructions("PhotoCraft", "layered raster images", "Long work appears in jobs_list."),
    rmcp: true,
    alwaysMarksLists: true,
    overlapping: /^(jobs|session|ui)_/,
    previewSize: 1024,
    resources: ["document", "commands"],
    note:
      "Works on the active document unless another is named; session_list shows the open ones and doc_select changes " +
      "the active one. Positions are pixels from the top left of the canvas. Paths must lie inside the automation " +
      "roots that the app was started with. Work that takes long becomes a job, which jobs_list shows and jobs_cancel " +
      "stops. A request may be 1 MiB and a reply 8 MiB at most, so write anything larger to a file.",
    shared: "document timeout_ms wait",
  },
  lightcraft: {
    title: "LightCraft",
    instructions: instructions(
      "LightCraft",
      "a library of photographs, never changing the originals",
      "Find photos with query_photos, choose them with select_photos, then read and change their settings with " +
        "get_develop and set_develop; list_controls gives each control's range. Every command is also a tool whose " +
        "name starts with cmd_, and takes that command's parameters directly. Look at the result with render_photo " +
        "before you export.",
    ),
    structured: true,
    previewSize: 1024,
    resources: ["document", "commands", "library", "albums", "presets", "controls", "selection"],
    note: "Acts on the selected photos unless told otherwise.",
  },
  filmcraft: {
    title: "FilmCraft",
    instructions: instructions(
      "FilmCraft",
      "video on a timeline",
      "Bring footage in with media_import, read the tracks with sequence_inspect, and look at any moment with " +
        "render_frame. Times are seconds.",
    ),
    rmcp: true,
    overlapping: /^ui_/,
    previewSize: 960,
    resources: ["document", "commands"],
  },
  effectcraft: {
    title: "EffectCraft",
    instructions: instructions(
      "EffectCraft",
      "motion graphics and visual effects",
      "A project holds compositions, a composition holds layers, and a layer holds properties: walk down with " +
        "get_project, get_comp, get_layer and get_property. A property is named by a path such as " +
        "transform/position. Change it with set_property, animate it with add_keyframe, and add an effect from " +
        "list_effects with add_effect. Times are seconds from the start of the composition. For many edits at once, " +
        "run_script is faster than single calls. Look at any moment with render_frame, and keep the work with " +
        "save_project.",
    ),
    overlapping: /^render_/,
    previewSize: 960,
    resources: ["document", "commands"],
    note:
      "Compositions and layers may be given by id or by name, and default to the active ones; get_project lists them. " +
      "Times are seconds from the start of the composition, and snap to the nearest frame. Positions are pixels from " +
      "its top left. Any change is one undo step, shown in history.",
  },
};
