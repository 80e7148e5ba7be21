/* Generated from the Go sources by "make shared". DO NOT EDIT. */

export type Algorithm = "dfs" | "kruskal" | "wilson" | "binary-tree" | "prim" | "eller" | "sidewinder" | "hunt-and-kill" | "aldous-broder" | "division" | "growing-tree";

export type SearchMethod = "bfs" | "dfs" | "dijkstra" | "greedy" | "astar";

export type SearchStepKind = "begin" | "take" | "add" | "relax" | "backtrack" | "arrive" | "trace" | "finish" | "fail";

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
  "loop": "c75300",
  "mud": "9a6a3a",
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
export const quickOperations = [
  "cell",
  "point",
  "cellAt",
  "tileOf",
  "cellOf",
  "visible",
  "fieldOfView",
  "slide",
  "open",
  "close",
  "free"
] as const;

/** @internal */
export const longNames = {
  "algo": "algorithm",
  "bias": "bias",
  "braid": "braid",
  "cave": "cave",
  "corridors": "corridors",
  "ends": "ends",
  "floors": "floors",
  "goal": "goal",
  "islands": "islands",
  "keys": "keys",
  "mask": "mask",
  "reveal": "reveal",
  "room-size": "room-size",
  "rooms": "rooms",
  "root": "root",
  "route": "route",
  "seed": "seed",
  "shape": "shape",
  "size": "size",
  "start": "start",
  "trim": "trim",
  "weave": "weave"
} as const;

/** @internal */
export const recipeFields = [
  {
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
    "default": "wilson",
    "group": 0,
    "kinds": [
      "",
      "reveal",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "algo",
    "rules": [],
    "title": {
      "en": "Algorithm",
      "ko": "알고리즘"
    },
    "type": "word"
  },
  {
    "choices": [
      "square",
      "hex",
      "triangle",
      "circle"
    ],
    "default": "square",
    "group": 0,
    "help": {
      "en": "The shape of the cells that the maze is made of.",
      "ko": "미로를 이루는 칸의 모양입니다."
    },
    "kinds": [
      "",
      "cave"
    ],
    "name": "shape",
    "rules": [
      {
        "field": "algo",
        "reason": {
          "en": "it carves whole rectangles of square cells only",
          "ko": "사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"
        },
        "values": [
          "dfs",
          "kruskal",
          "wilson",
          "prim",
          "hunt-and-kill",
          "aldous-broder",
          "growing-tree"
        ]
      }
    ],
    "title": {
      "en": "Cells",
      "ko": "칸 모양"
    },
    "type": "word"
  },
  {
    "default": "",
    "group": 0,
    "kinds": [
      "",
      "reveal",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "size",
    "rules": [],
    "title": {
      "en": "Maze size",
      "ko": "미로 크기"
    },
    "type": "size"
  },
  {
    "default": "",
    "group": 0,
    "kinds": [
      "",
      "reveal",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "seed",
    "rules": [],
    "title": {
      "en": "Seed",
      "ko": "시드"
    },
    "type": "seed"
  },
  {
    "default": "",
    "group": 1,
    "help": {
      "en": "Adds passages, so there is more than one way.",
      "ko": "통로를 더 뚫어 길이 여러 개가 됩니다."
    },
    "kinds": [
      "",
      "rooms",
      "floors",
      "weave"
    ],
    "name": "braid",
    "range": [
      0,
      1
    ],
    "rules": [],
    "title": {
      "en": "Loops",
      "ko": "순환 길"
    },
    "type": "number"
  },
  {
    "algorithm": "growing-tree",
    "default": "",
    "group": 1,
    "help": {
      "en": "For Growing tree: long corridors, or many branches.",
      "ko": "성장 트리가 긴 복도를 만들지, 갈래를 늘릴지 정합니다."
    },
    "kinds": [
      "",
      "reveal",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "bias",
    "range": [
      -1,
      1
    ],
    "rules": [],
    "title": {
      "en": "Branching",
      "ko": "갈래"
    },
    "type": "number"
  },
  {
    "choices": [
      "corners",
      "farthest",
      "border",
      "centre",
      "random"
    ],
    "default": "corners",
    "group": 2,
    "help": {
      "en": "Where you set out, and where you arrive.",
      "ko": "어디에서 떠나 어디에 닿을지 정합니다."
    },
    "kinds": [
      "",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "ends",
    "rules": [],
    "title": {
      "en": "Start and goal",
      "ko": "출발과 도착"
    },
    "type": "word"
  },
  {
    "default": "",
    "group": 2,
    "kinds": [
      "",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "start",
    "rules": [],
    "title": {
      "en": "Start",
      "ko": "출발"
    },
    "type": "place"
  },
  {
    "default": "",
    "group": 2,
    "kinds": [
      "",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "goal",
    "rules": [],
    "title": {
      "en": "Goal",
      "ko": "도착"
    },
    "type": "place"
  },
  {
    "choices": [
      "join",
      "largest"
    ],
    "default": "join",
    "group": 0,
    "help": {
      "en": "What becomes of an outline that is in pieces.",
      "ko": "윤곽이 여러 조각일 때 어떻게 할지 정합니다."
    },
    "kinds": [
      "",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "islands",
    "rules": [],
    "title": {
      "en": "Separate pieces",
      "ko": "떨어진 조각"
    },
    "type": "word"
  },
  {
    "default": "",
    "group": 0,
    "help": {
      "en": "The maze fills this shape, or a word or picture of yours.",
      "ko": "이 모양이나 내 글자·그림 안을 미로로 채웁니다."
    },
    "kinds": [
      "",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "mask",
    "rules": [
      {
        "field": "algo",
        "reason": {
          "en": "it carves whole rectangles of square cells only",
          "ko": "사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"
        },
        "values": [
          "dfs",
          "kruskal",
          "wilson",
          "prim",
          "hunt-and-kill",
          "aldous-broder",
          "growing-tree"
        ]
      }
    ],
    "title": {
      "en": "Outline",
      "ko": "윤곽"
    },
    "type": "picture"
  },
  {
    "default": "",
    "group": 2,
    "help": {
      "en": "The solution covers at least this much of the maze.",
      "ko": "정답 길은 미로를 적어도 이만큼 지납니다."
    },
    "kinds": [
      "",
      "floors",
      "weave"
    ],
    "name": "route",
    "range": [
      0,
      0.6
    ],
    "rules": [],
    "title": {
      "en": "Long route",
      "ko": "긴 정답 길"
    },
    "type": "number"
  },
  {
    "default": "",
    "group": 1,
    "help": {
      "en": "What appears when the solution is coloured in.",
      "ko": "정답 길을 칠하면 나타날 그림입니다."
    },
    "kind": {
      "en": "Hidden picture",
      "ko": "숨은 그림"
    },
    "kindHelp": {
      "en": "The solution draws a picture.",
      "ko": "정답 길을 따라 그림이 나타납니다."
    },
    "kinds": [
      "reveal"
    ],
    "name": "reveal",
    "rules": [
      {
        "field": "algo",
        "reason": {
          "en": "it carves whole rectangles of square cells only",
          "ko": "사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"
        },
        "values": [
          "dfs",
          "kruskal",
          "wilson",
          "prim",
          "hunt-and-kill",
          "aldous-broder",
          "growing-tree"
        ]
      }
    ],
    "title": {
      "en": "Picture",
      "ko": "숨길 그림"
    },
    "type": "picture"
  },
  {
    "choices": [
      "2",
      "4",
      "6",
      "8",
      "12",
      "20",
      "40"
    ],
    "default": "",
    "group": 1,
    "help": {
      "en": "How many rooms the corridors join.",
      "ko": "복도로 이을 방의 개수입니다."
    },
    "kind": {
      "en": "Dungeon",
      "ko": "던전"
    },
    "kindHelp": {
      "en": "Rooms, joined by corridors.",
      "ko": "방과 방을 복도로 잇습니다."
    },
    "kinds": [
      "rooms"
    ],
    "name": "rooms",
    "rules": [
      {
        "field": "algo",
        "reason": {
          "en": "it carves whole rectangles of square cells only",
          "ko": "사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"
        },
        "values": [
          "dfs",
          "kruskal",
          "wilson",
          "prim",
          "hunt-and-kill",
          "aldous-broder",
          "growing-tree"
        ]
      }
    ],
    "title": {
      "en": "Rooms",
      "ko": "방"
    },
    "type": "count"
  },
  {
    "default": "",
    "group": 1,
    "help": {
      "en": "Walls up dead ends, which leaves fewer wrong turns.",
      "ko": "막다른 길을 메워 헛걸음을 줄입니다."
    },
    "kinds": [
      "",
      "rooms",
      "floors"
    ],
    "name": "trim",
    "range": [
      0,
      1
    ],
    "rules": [],
    "title": {
      "en": "Fill dead ends",
      "ko": "막다른 길 메우기"
    },
    "type": "number"
  },
  {
    "default": "",
    "group": 1,
    "kind": {
      "en": "Cave",
      "ko": "동굴"
    },
    "kindHelp": {
      "en": "Wide caverns, joined by tunnels.",
      "ko": "넓은 굴을 좁은 길로 잇습니다."
    },
    "kinds": [
      "cave"
    ],
    "name": "cave",
    "rules": [
      {
        "field": "algo",
        "reason": {
          "en": "it carves whole rectangles of square cells only",
          "ko": "사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"
        },
        "values": [
          "dfs",
          "kruskal",
          "wilson",
          "prim",
          "hunt-and-kill",
          "aldous-broder",
          "growing-tree"
        ]
      }
    ],
    "title": {
      "en": "Cave",
      "ko": "동굴"
    },
    "type": "switch"
  },
  {
    "choices": [
      "0",
      "1",
      "2",
      "3",
      "4",
      "5",
      "6"
    ],
    "default": "",
    "group": 2,
    "help": {
      "en": "Locked doors, each with a key to find first.",
      "ko": "열쇠를 먼저 찾아야 열리는 문을 놓습니다."
    },
    "kinds": [
      "",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "keys",
    "rules": [],
    "title": {
      "en": "Keys",
      "ko": "열쇠"
    },
    "type": "count"
  },
  {
    "default": "",
    "group": 1,
    "help": {
      "en": "How often one passage bridges another.",
      "ko": "길 위로 다리가 얼마나 자주 지날지 정합니다."
    },
    "kind": {
      "en": "Over and under",
      "ko": "위아래로 엇갈린 길"
    },
    "kindHelp": {
      "en": "Passages cross on bridges.",
      "ko": "길이 다리 위아래로 엇갈립니다."
    },
    "kinds": [
      "floors",
      "weave"
    ],
    "name": "weave",
    "range": [
      0,
      1
    ],
    "rules": [
      {
        "field": "algo",
        "reason": {
          "en": "it carves whole rectangles of square cells only",
          "ko": "사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"
        },
        "values": [
          "dfs",
          "kruskal",
          "wilson",
          "prim",
          "hunt-and-kill",
          "aldous-broder",
          "growing-tree"
        ]
      }
    ],
    "title": {
      "en": "Crossings",
      "ko": "교차로"
    },
    "type": "number"
  },
  {
    "choices": [
      "1",
      "2",
      "3",
      "4",
      "5",
      "6",
      "7",
      "8"
    ],
    "default": "",
    "group": 1,
    "help": {
      "en": "How many there are to climb.",
      "ko": "오르내릴 층의 개수입니다."
    },
    "kind": {
      "en": "Several floors",
      "ko": "여러 층"
    },
    "kindHelp": {
      "en": "Floors, joined by stairs.",
      "ko": "층과 층을 계단으로 잇습니다."
    },
    "kinds": [
      "rooms",
      "cave",
      "floors"
    ],
    "name": "floors",
    "rules": [],
    "title": {
      "en": "Floors",
      "ko": "층"
    },
    "type": "count"
  },
  {
    "algorithm": "dfs",
    "choices": [
      "corner",
      "random"
    ],
    "default": "corner",
    "group": 1,
    "kinds": [
      "",
      "reveal",
      "rooms",
      "cave",
      "floors",
      "weave"
    ],
    "name": "root",
    "rules": [],
    "title": {
      "en": "First cell dug",
      "ko": "파기 시작하는 칸"
    },
    "type": "word"
  },
  {
    "choices": [
      "winding",
      "straight"
    ],
    "default": "winding",
    "group": 1,
    "help": {
      "en": "Straight from room to room, or a maze between the rooms.",
      "ko": "방과 방을 곧게 잇거나, 방 사이를 미로로 채웁니다."
    },
    "kinds": [
      "rooms"
    ],
    "name": "corridors",
    "rules": [
      {
        "field": "algo",
        "reason": {
          "en": "it carves whole rectangles of square cells only",
          "ko": "사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"
        },
        "values": [
          "dfs",
          "kruskal",
          "wilson",
          "prim",
          "hunt-and-kill",
          "aldous-broder",
          "growing-tree"
        ]
      }
    ],
    "title": {
      "en": "Corridors",
      "ko": "복도"
    },
    "type": "word"
  },
  {
    "choices": [
      "",
      "2-3",
      "3-5",
      "3-8",
      "5-8"
    ],
    "default": "",
    "group": 1,
    "help": {
      "en": "How many cells long a room's sides are.",
      "ko": "방 한 변이 몇 칸일지 정합니다."
    },
    "kinds": [
      "rooms"
    ],
    "name": "room-size",
    "rules": [
      {
        "field": "algo",
        "reason": {
          "en": "it carves whole rectangles of square cells only",
          "ko": "사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다"
        },
        "values": [
          "dfs",
          "kruskal",
          "wilson",
          "prim",
          "hunt-and-kill",
          "aldous-broder",
          "growing-tree"
        ]
      }
    ],
    "title": {
      "en": "Room size",
      "ko": "방 크기"
    },
    "type": "interval"
  }
] as const;

/** @internal */
export const mazeKinds = [
  "reveal",
  "rooms",
  "cave",
  "floors",
  "weave"
] as const;

/** @internal */
export const fieldHeadings = [
  {
    "en": "The board",
    "ko": "판"
  },
  {
    "en": "The kind of maze",
    "ko": "미로의 종류"
  },
  {
    "en": "The puzzle",
    "ko": "문제"
  }
] as const;

/** @internal */
export const sliderStep = 0.05 as const;

/** @internal */
export const chosenPrefix = "chosen." as const;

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
  "floors",
  "corridors",
  "room-size"
] as const;

/** @internal */
export const gameKinds = {
  "cave": {
    "cave": "1"
  },
  "crossings": {
    "weave": "0.6"
  },
  "dungeon": {
    "corridors": "straight"
  },
  "floors": {
    "floors": "3"
  },
  "plain": {}
} as const;

/** @internal */
export const gameSizes = [
  5,
  8,
  10,
  15,
  20,
  30,
  50
] as const;

/** @internal */
export const gameMarks = [
  "level",
  "daily",
  "stage",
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
  "goalpixel",
  "grid"
] as const;

/** @internal */
export const linkParams = [
  "algo",
  "bias",
  "board",
  "braid",
  "cave",
  "code",
  "corridors",
  "daily",
  "ends",
  "floors",
  "fold",
  "format",
  "goal",
  "goalpixel",
  "grid",
  "islands",
  "keys",
  "lesson.algo",
  "lesson.bias",
  "lesson.board",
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
  "race.corridors",
  "race.ends",
  "race.floors",
  "race.goal",
  "race.islands",
  "race.keys",
  "race.mask",
  "race.reveal",
  "race.room-size",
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
  "room-size",
  "rooms",
  "root",
  "route",
  "seed",
  "shape",
  "side",
  "size",
  "stage",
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
    "root",
    "corridors",
    "room-size"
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
    "root",
    "corridors",
    "room-size"
  ]
} as const;

/** @internal */
export const lessonSides = {
  "least": 3,
  "most": 8,
  "usual": 5
} as const;

/** @internal */
export const searchEdits = [
  "mud",
  "walls",
  "from",
  "to"
] as const;

/** @internal */
export const searchMethods = [
  "bfs",
  "dfs",
  "dijkstra",
  "greedy",
  "astar"
] as const;

/** @internal */
export const eventNames = [
  "begin",
  "take",
  "add",
  "relax",
  "backtrack",
  "arrive",
  "trace",
  "finish",
  "fail"
] as const;

/** @internal */
export const mudCost = 5 as const;

/** @internal */
export const readableFormats = [
  "text",
  "tiles",
  "tokens",
  "json",
  "csv",
  "edges",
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

/** @internal */
export const themes = [
  "animals",
  "ocean",
  "space"
] as const;
