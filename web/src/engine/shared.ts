/* Generated from the Go sources by "make shared". DO NOT EDIT. */

export type Algorithm = "dfs" | "kruskal" | "wilson" | "binary-tree" | "prim" | "eller" | "sidewinder" | "hunt-and-kill" | "aldous-broder" | "division" | "growing-tree";

export type Shape = "square" | "hex" | "triangle" | "circle";

export type StepKind = "visit" | "carve" | "backtrack" | "keep" | "launch" | "walk" | "erase" | "frontier" | "hunt" | "retire" | "divide" | "braid" | "fill" | "draft" | "close" | "reroute" | "partition" | "room" | "join";

/** @internal */
export const colours = {
  "active": "b9e37f",
  "alarm": "ff5d5d",
  "background": "0c111e",
  "filled": "4d5a7d",
  "floor": "dfe8f7",
  "frontier": "ffb266",
  "head": "ffe14d",
  "hunted": "c9adff",
  "line": "3b4869",
  "rock": "28334f",
  "room": "6f8fd8",
  "soft": "a3b1cc",
  "solid": "56658f",
  "stack": "8fe3c8",
  "start": "3ddc84",
  "streak": "8fc7ff",
  "walk": "ff7eb6",
  "walkLine": "ff4f9a",
  "wall": "1a2236",
  "white": "ffffff"
} as const;

/** @internal */
export const pastels = [
  "55ffff",
  "919bd7",
  "e1cd5f",
  "7dffaf",
  "cdafff",
  "d7917d",
  "ffcdff",
  "55cda5",
  "ff9ba5",
  "9bcd55",
  "5fafa5",
  "ffe191",
  "c3a55f",
  "af87f5",
  "a5d7ff",
  "cd87af",
  "55a5ff",
  "9bd7a5",
  "f5739b",
  "cdf5c3",
  "5fb955",
  "ffc3a5",
  "e1f569",
  "91b9eb",
  "ff9b55",
  "ff91e1",
  "55d7e1",
  "f5735f",
  "91b97d"
] as const;

/** @internal */
export const distanceStops = [
  [
    0,
    "50dcc8"
  ],
  [
    0.35,
    "5a8cff"
  ],
  [
    0.7,
    "be64f0"
  ],
  [
    1,
    "ff9650"
  ]
] as const;

/** @internal */
export const stepNames = [
  "visit",
  "carve",
  "backtrack",
  "keep",
  "launch",
  "walk",
  "erase",
  "frontier",
  "hunt",
  "retire",
  "divide",
  "braid",
  "fill",
  "draft",
  "close",
  "reroute",
  "partition",
  "room",
  "join"
] as const;

/** @internal */
export const titles = {
  "aldous-broder": {
    "name": {
      "en": "Aldous-Broder",
      "ko": "올더스-브로더"
    },
    "nature": {
      "en": "even, but slow to finish",
      "ko": "고르지만 마무리가 느림"
    }
  },
  "binary-tree": {
    "name": {
      "en": "Binary tree",
      "ko": "이진 트리"
    },
    "nature": {
      "en": "right or down always wins",
      "ko": "오른쪽·아래로만 가면 도착"
    }
  },
  "dfs": {
    "name": {
      "en": "Depth-first",
      "ko": "깊이 우선"
    },
    "nature": {
      "en": "long corridors, few branches",
      "ko": "긴 복도 · 갈래 적음"
    }
  },
  "division": {
    "name": {
      "en": "Division",
      "ko": "재귀 분할"
    },
    "nature": {
      "en": "long straight walls",
      "ko": "길고 곧은 벽"
    }
  },
  "eller": {
    "name": {
      "en": "Eller",
      "ko": "엘러"
    },
    "nature": {
      "en": "one row at a time",
      "ko": "한 줄씩 차례로"
    }
  },
  "growing-tree": {
    "name": {
      "en": "Growing tree",
      "ko": "자라는 나무"
    },
    "nature": {
      "en": "corridors or branches",
      "ko": "복도와 갈래를 조절"
    }
  },
  "hunt-and-kill": {
    "name": {
      "en": "Hunt-and-kill",
      "ko": "헌트 앤 킬"
    },
    "nature": {
      "en": "long corridors, no stack",
      "ko": "긴 복도 · 스택 없음"
    }
  },
  "kruskal": {
    "name": {
      "en": "Kruskal",
      "ko": "크루스칼"
    },
    "nature": {
      "en": "many short branches",
      "ko": "짧은 갈래 많음"
    }
  },
  "prim": {
    "name": {
      "en": "Prim",
      "ko": "프림"
    },
    "nature": {
      "en": "spreads from one cell",
      "ko": "한 칸에서 사방으로 번짐"
    }
  },
  "sidewinder": {
    "name": {
      "en": "Sidewinder",
      "ko": "사이드와인더"
    },
    "nature": {
      "en": "runs that open upwards",
      "ko": "가로 구간마다 위로 한 곳"
    }
  },
  "wilson": {
    "name": {
      "en": "Wilson",
      "ko": "윌슨"
    },
    "nature": {
      "en": "every maze equally likely",
      "ko": "고르게 무작위"
    }
  }
} as const;

/** @internal */
export const captions = {
  "deadEnds": {
    "en": "Dead ends",
    "ko": "막다른 길"
  },
  "distances": {
    "en": "Distance colours",
    "ko": "거리 색"
  },
  "fewestDeadEnds": {
    "en": "Fewest dead ends",
    "ko": "막다른 길 가장 적음"
  },
  "length": {
    "en": "Length",
    "ko": "길이"
  },
  "solution": {
    "en": "Solution",
    "ko": "정답 길"
  }
} as const;

/** @internal */
export const recipeFields = {
  "algo": {
    "algorithm": "",
    "choices": [
      "dfs",
      "kruskal",
      "wilson",
      "binary-tree",
      "prim",
      "eller",
      "sidewinder",
      "hunt-and-kill",
      "aldous-broder",
      "division",
      "growing-tree"
    ],
    "clashes": [],
    "default": "wilson",
    "longName": "algorithm",
    "needsAnyBoard": false
  },
  "bias": {
    "algorithm": "growing-tree",
    "choices": [],
    "clashes": [],
    "default": "",
    "longName": "bias",
    "needsAnyBoard": false
  },
  "braid": {
    "algorithm": "",
    "choices": [],
    "clashes": [],
    "default": "",
    "longName": "braid",
    "needsAnyBoard": false
  },
  "cave": {
    "algorithm": "",
    "choices": [],
    "clashes": [
      "braid",
      "route",
      "reveal",
      "rooms",
      "trim"
    ],
    "default": "",
    "longName": "cave",
    "needsAnyBoard": true
  },
  "ends": {
    "algorithm": "",
    "choices": [
      "corners",
      "farthest",
      "border",
      "centre",
      "random"
    ],
    "clashes": [],
    "default": "corners",
    "longName": "ends",
    "needsAnyBoard": false
  },
  "floors": {
    "algorithm": "",
    "choices": [],
    "clashes": [
      "reveal",
      "rooms",
      "trim",
      "cave",
      "shape"
    ],
    "default": "",
    "longName": "floors",
    "needsAnyBoard": false
  },
  "goal": {
    "algorithm": "",
    "choices": [],
    "clashes": [],
    "default": "",
    "longName": "goal",
    "needsAnyBoard": false
  },
  "islands": {
    "algorithm": "",
    "choices": [
      "join",
      "largest"
    ],
    "clashes": [],
    "default": "join",
    "longName": "islands",
    "needsAnyBoard": false
  },
  "keys": {
    "algorithm": "",
    "choices": [],
    "clashes": [
      "reveal",
      "cave"
    ],
    "default": "",
    "longName": "keys",
    "needsAnyBoard": false
  },
  "mask": {
    "algorithm": "",
    "choices": [
      "heart",
      "star",
      "diamond",
      "disc",
      "ring",
      "moon",
      "flower",
      "tree",
      "house",
      "cat"
    ],
    "clashes": [],
    "default": "",
    "longName": "mask",
    "needsAnyBoard": true
  },
  "reveal": {
    "algorithm": "",
    "choices": [
      "heart",
      "star",
      "diamond",
      "disc",
      "ring",
      "moon",
      "flower",
      "tree",
      "house",
      "cat"
    ],
    "clashes": [
      "braid",
      "ends",
      "start",
      "goal",
      "islands",
      "mask",
      "route",
      "shape"
    ],
    "default": "",
    "longName": "reveal",
    "needsAnyBoard": true
  },
  "rooms": {
    "algorithm": "",
    "choices": [],
    "clashes": [
      "route",
      "reveal",
      "shape"
    ],
    "default": "",
    "longName": "rooms",
    "needsAnyBoard": true
  },
  "root": {
    "algorithm": "dfs",
    "choices": [
      "corner",
      "random"
    ],
    "clashes": [],
    "default": "corner",
    "longName": "root",
    "needsAnyBoard": false
  },
  "route": {
    "algorithm": "",
    "choices": [],
    "clashes": [],
    "default": "",
    "longName": "route",
    "needsAnyBoard": false
  },
  "seed": {
    "algorithm": "",
    "choices": [],
    "clashes": [],
    "default": "",
    "longName": "seed",
    "needsAnyBoard": false
  },
  "shape": {
    "algorithm": "",
    "choices": [
      "square",
      "hex",
      "triangle",
      "circle"
    ],
    "clashes": [],
    "default": "square",
    "longName": "shape",
    "needsAnyBoard": true
  },
  "size": {
    "algorithm": "",
    "choices": [],
    "clashes": [],
    "default": "",
    "longName": "size",
    "needsAnyBoard": false
  },
  "start": {
    "algorithm": "",
    "choices": [],
    "clashes": [],
    "default": "",
    "longName": "start",
    "needsAnyBoard": false
  },
  "trim": {
    "algorithm": "",
    "choices": [],
    "clashes": [
      "reveal"
    ],
    "default": "",
    "longName": "trim",
    "needsAnyBoard": false
  },
  "weave": {
    "algorithm": "",
    "choices": [],
    "clashes": [
      "reveal",
      "rooms",
      "trim",
      "cave",
      "shape"
    ],
    "default": "",
    "longName": "weave",
    "needsAnyBoard": true
  }
} as const;

/** @internal */
export const hintLength = 6 as const;

/** @internal */
export const usualBoards = [
  "dfs",
  "kruskal",
  "wilson"
] as const;

/** @internal */
export const gameOptions = [
  "route",
  "rooms",
  "trim",
  "cave",
  "keys",
  "weave",
  "floors"
] as const;

/** @internal */
export const gameMarks = [
  "level",
  "daily",
  "play.size"
] as const;

/** @internal */
export const readingParams = [
  "format",
  "wall",
  "fold",
  "start",
  "goal",
  "startpixel",
  "goalpixel"
] as const;

/** @internal */
export const linkParams = [
  "algo",
  "bias",
  "board",
  "braid",
  "cave",
  "code",
  "daily",
  "ends",
  "floors",
  "fold",
  "format",
  "goal",
  "goalpixel",
  "islands",
  "keys",
  "lesson.algo",
  "lesson.bias",
  "lesson.seed",
  "lesson.shape",
  "level",
  "mask",
  "mode",
  "play.algo",
  "play.size",
  "race.algo",
  "race.bias",
  "race.braid",
  "race.cave",
  "race.ends",
  "race.floors",
  "race.goal",
  "race.islands",
  "race.keys",
  "race.mask",
  "race.reveal",
  "race.rooms",
  "race.root",
  "race.route",
  "race.seed",
  "race.shape",
  "race.size",
  "race.start",
  "race.trim",
  "race.weave",
  "reveal",
  "rooms",
  "root",
  "route",
  "seed",
  "shape",
  "side",
  "size",
  "start",
  "startpixel",
  "trim",
  "view",
  "wall",
  "weave"
] as const;

/** @internal */
export const scopes = {
  "": [
    "algo",
    "shape",
    "size",
    "seed",
    "braid",
    "bias",
    "ends",
    "start",
    "goal",
    "islands",
    "mask",
    "route",
    "reveal",
    "rooms",
    "trim",
    "cave",
    "keys",
    "weave",
    "floors",
    "root"
  ],
  "lesson.": [
    "algo",
    "seed",
    "shape",
    "bias"
  ],
  "play.": [
    "algo",
    "size"
  ],
  "race.": [
    "algo",
    "shape",
    "size",
    "seed",
    "braid",
    "bias",
    "ends",
    "start",
    "goal",
    "islands",
    "mask",
    "route",
    "reveal",
    "rooms",
    "trim",
    "cave",
    "keys",
    "weave",
    "floors",
    "root"
  ]
} as const;

/** @internal */
export const lessonSides = {
  "least": 3,
  "most": 8,
  "usual": 5
} as const;

/** @internal */
export const readableFormats = [
  "text",
  "tiles",
  "json",
  "csv",
  "tmj",
  "tmx",
  "movingai",
  "micromouse",
  "maz",
  "image"
] as const;

/** @internal */
export const audiences = [
  "preschool",
  "kids",
  "adults"
] as const;

/** @internal */
export const papers = [
  "a4",
  "letter",
  "a5",
  "5.5x8.5",
  "6x9",
  "7x10",
  "8x10",
  "8.5x8.5",
  "8.5x11"
] as const;
