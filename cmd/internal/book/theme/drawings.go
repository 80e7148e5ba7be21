package theme

import "slices"

const pink = 0xffb3c4

var mouse = slices.Concat(
	mirrored(ball(0xb9bcc9, 22, 27, 19), bare(ball(pink, 22, 27, 12))),
	artwork{shape(0xd3d6e0, "M 50 29 C 72 29 83 44 81 59 C 79 74 62 90 50 91 C 38 90 21 74 19 59 C 17 44 28 29 50 29 Z")},
	eye(38, 57, 4.4), eye(62, 57, 4.4),
	mirrored(lines("M 36 73 L 7 67 M 36 77 L 8 81"), shape(0xffffff, "M 50 84 L 50 95 L 44 95 L 44 85 Z"), lines("M 50 77 C 50 85 42 86 39 81")),
	artwork{oval(0xf0648c, 50, 73, 6, 4.6, 0)})

var cheese = artwork{
	shape(0xffe27a, "M 5 50 L 62 17 C 80 21 92 31 95 44 Z"),
	shape(0xffc82e, "M 5 50 L 95 44 L 95 80 L 5 87 L 5 76 C 14 75 14 62 5 62 Z"),
	ball(0xe39a0b, 30, 64, 7), ball(0xe39a0b, 54, 72, 5.5), ball(0xe39a0b, 75, 60, 8.5), ball(0xe39a0b, 50, 56, 3),
	oval(0xe39a0b, 60, 33, 8, 3.6, 0), oval(0xe39a0b, 41, 40, 4.5, 2.2, 0),
}

var rabbit = slices.Concat(
	mirrored(oval(0xffffff, 35, 28, 10, 26, -10), bare(oval(pink, 35, 28, 4.8, 18, -10))),
	artwork{oval(0xffffff, 50, 71, 31, 26, 0)},
	eye(38, 66, 4), eye(62, 66, 4),
	mirrored(bare(ball(pink, 29, 78, 5)), shape(0xffffff, "M 50 82 L 50 91 L 45 91 L 45 84 Z"), lines("M 50 77 C 50 85 42 86 40 81 M 24 74 L 7 71 M 24 80 L 8 84")),
	artwork{shape(0xf0648c, "M 45 73 L 55 73 L 50 79 Z")})

var carrot = artwork{
	oval(0x55b54b, 66, 19, 6, 17, 0), oval(0x55b54b, 81, 35, 6, 17, 88), oval(0x6ecb5f, 78, 22, 6.5, 20, 45),
	shape(0xff8a1f, "M 48 30 C 60 22 78 40 70 52 C 58 68 26 89 9 94 C 6 94 6 93 6 91 C 12 74 32 42 48 30 Z"),
	lines("M 40 39 L 48 47 M 55 66 L 47 58 M 27 57 L 33 63 M 35 81 L 30 76"),
}

var bee = slices.Concat(
	artwork{
		oval(0xd6f0ff, 30, 27, 12, 20, -30), oval(0xd6f0ff, 50, 24, 12, 21, 12),
		shape(0x2b2430, "M 14 58 L 3 65 L 14 71 Z"), oval(0xffd21f, 45, 64, 33, 25, 0),
		shape(0x2b2430, "M 26 44 C 20 56 20 72 26 84 L 34 87 C 28 73 28 55 34 41 Z"),
		shape(0x2b2430, "M 45 39 C 39 55 39 73 45 89 L 53 88 C 47 73 47 55 53 40 Z"),
		lines("M 73 42 C 73 34 71 29 68 26 M 82 42 C 84 35 87 30 91 28"), ball(0x2b2430, 68, 25, 2.4), ball(0x2b2430, 92, 27, 2.4),
		ball(0xffdf55, 76, 60, 20), lines("M 70 67 C 74 73 82 73 86 66"),
	},
	eye(70, 56, 3.2), eye(85, 55, 3.2))

var flower = artwork{
	shape(0x55b54b, "M 47 55 L 53 55 L 53 97 L 47 97 Z"), oval(0x6ecb5f, 33, 82, 16, 7, 30), oval(0x6ecb5f, 67, 80, 16, 7, -30),
	ball(0xff7fa8, 50, 16, 13), ball(0xff7fa8, 70, 30, 13), ball(0xff7fa8, 62, 53, 13), ball(0xff7fa8, 38, 53, 13), ball(0xff7fa8, 30, 30, 13),
	ball(0xffe14d, 50, 37, 13),
}

var dog = slices.Concat(
	artwork{shape(0xf0c58e, "M 50 12 C 70 12 79 28 79 50 C 79 74 68 86 50 86 C 32 86 21 74 21 50 C 21 28 30 12 50 12 Z"), bare(oval(0xcf9552, 63, 42, 10, 11, 0))},
	mirrored(shape(0x8a5528, "M 33 15 C 16 10 3 34 4 56 C 5 70 18 72 22 58 C 25 44 28 28 33 15 Z")),
	artwork{shape(0xff6f8a, "M 42 74 L 58 74 L 58 87 C 58 98 42 98 42 87 Z")},
	mirrored(shape(0xfff6e8, "M 50 55 C 40 52 31 60 32 69 C 33 80 48 81 50 72 Z")),
	artwork{oval(0x2b2430, 50, 59, 7.5, 5.2, 0), bare(oval(0xffffff, 48, 57, 2.4, 1.2, 0))},
	eye(37, 42, 4.4), eye(63, 42, 4.4))

var bone = artwork{
	shape(0xfff6e0, "M 31 57 L 57 31 C 50 21 57 8 68 9 C 75 10 79 15 79 21 C 85 21 90 25 91 32 C 92 43 79 50 69 43 "+
		"L 43 69 C 50 79 43 92 32 91 C 25 90 21 85 21 79 C 15 79 10 75 9 68 C 8 57 21 50 31 57 Z"),
}

var rocket = slices.Concat(
	artwork{shape(0xff8a1f, "M 39 74 C 37 86 45 92 50 98 C 55 92 63 86 61 74 Z"), bare(shape(0xffe14d, "M 45 75 C 44 82 48 86 50 90 C 52 86 56 82 55 75 Z"))},
	mirrored(shape(0xe23d3d, "M 34 48 C 22 56 17 68 18 84 L 37 70 Z")),
	artwork{
		shape(0xf4f6fb, "M 50 2 C 70 20 72 50 63 75 L 37 75 C 28 50 30 20 50 2 Z"),
		shape(0xe23d3d, "M 50 2 C 56 8 61 15 63 23 L 37 23 C 39 15 44 8 50 2 Z"),
		ball(0x62c1f5, 50, 41, 9), lines("M 35 66 L 65 66"),
	})

var planet = artwork{
	shape(0xffd76a, "M 3 66 C -2 52 84 22 97 34 L 86 38 C 76 32 12 55 14 62 Z"), ball(0xb488f0, 50, 50, 29),
	bare(ball(0x9366d6, 41, 35, 5.5)), bare(ball(0x9366d6, 60, 36, 3.2)), bare(ball(0x9366d6, 58, 71, 3.5)),
	shape(0xffd76a, "M 3 66 C 14 82 102 50 97 34 L 86 38 C 88 46 24 69 14 62 Z"),
	shape(0xffe14d, "M 16 10 L 19 17 L 26 20 L 19 23 L 16 30 L 13 23 L 6 20 L 13 17 Z"),
	shape(0xffe14d, "M 86 72 L 88 78 L 94 80 L 88 82 L 86 88 L 84 82 L 78 80 L 84 78 Z"),
}

var cat = slices.Concat(
	mirrored(shape(0xffa64d, "M 16 48 L 14 9 L 44 28 Z"), bare(shape(pink, "M 21 38 L 20 20 L 34 29 Z"))),
	artwork{oval(0xffa64d, 50, 58, 38, 32, 0), lines("M 50 27 L 50 39 M 41 28 L 42 36 M 59 28 L 58 36")},
	eye(35, 55, 5), eye(65, 55, 5),
	mirrored(lines("M 50 69 C 50 78 41 79 38 73 M 27 66 L 3 62 M 27 72 L 4 77")),
	artwork{shape(0xf0648c, "M 45 64 L 55 64 L 50 70 Z")})

var fish = slices.Concat(
	artwork{
		shape(0x2f8fd6, "M 68 50 L 96 27 C 91 42 91 58 96 73 Z"), shape(0x2f8fd6, "M 33 28 C 42 12 58 15 63 33 Z"), shape(0x2f8fd6, "M 40 72 C 46 86 56 84 60 68 Z"),
		shape(0x86d0fa, "M 4 52 C 18 18 58 18 78 50 C 58 82 18 82 4 52 Z"),
		lines("M 33 32 C 41 43 41 59 33 70 M 50 40 C 55 43 55 47 50 50 C 55 53 55 57 50 60 M 9 58 C 13 61 17 61 20 59"),
	},
	eye(22, 46, 4))

var monkey = slices.Concat(
	mirrored(ball(0x9a6234, 15, 52, 13), bare(ball(0xffdcb3, 14, 52, 7))),
	artwork{
		shape(0x9a6234, "M 44 20 L 45 8 L 51 15 L 57 7 L 58 20 Z"), oval(0x9a6234, 50, 53, 34, 36, 0),
		shape(0xffdcb3, "M 50 37 C 42 24 22 30 26 49 C 27 53 29 56 30 57 C 21 72 34 85 50 85 C 66 85 79 72 70 57 C 71 56 73 53 74 49 C 78 30 58 24 50 37 Z"),
		bare(ball(0x2b2430, 46, 60, 1.7)), bare(ball(0x2b2430, 54, 60, 1.7)), lines("M 36 68 C 43 78 57 78 64 68"),
	},
	eye(39, 46, 4.2), eye(61, 46, 4.2))

var banana = artwork{
	shape(0x8a5528, "M 72 20 L 70 7 L 80 5 L 82 20 Z"),
	shape(0xffdf3d, "M 71 19 L 83 18 C 102 56 70 98 22 88 C 14 86 8 82 6 77 L 8 71 C 44 74 70 52 71 19 Z"),
	lines("M 78 26 C 82 60 52 84 16 79"), shape(0x8a5528, "M 6 77 L 8 71 L 13 71 L 11 82 Z"),
}

var car = artwork{
	shape(0xe8483f, "M 4 72 L 4 56 C 4 50 9 47 16 46 L 26 26 C 28 23 31 22 35 22 L 58 22 C 62 22 64 24 66 26 L 78 46 C 90 47 97 52 97 60 L 97 72 Z"),
	shape(0xd6f0ff, "M 24 46 L 32 29 L 45 29 L 45 46 Z"), shape(0xd6f0ff, "M 51 29 L 60 29 L 70 46 L 51 46 Z"),
	oval(0xffe14d, 91, 57, 3.4, 4, 0), lines("M 52 54 L 58 54"),
	ball(0x3a3642, 25, 72, 12), bare(ball(0xe2e4ea, 25, 72, 5)), ball(0x3a3642, 74, 72, 12), bare(ball(0xe2e4ea, 74, 72, 5)),
}

var house = artwork{
	shape(0x9a6234, "M 66 34 L 66 13 L 77 13 L 77 42 Z"), shape(0xfff0c9, "M 16 46 L 84 46 L 84 93 L 16 93 Z"),
	shape(0xe8483f, "M 4 49 L 50 8 L 96 49 Z"), ball(0xd6f0ff, 50, 33, 6.5),
	shape(0x2f8fd6, "M 25 93 L 25 68 C 25 56 45 56 45 68 L 45 93 Z"), bare(ball(0xffe14d, 40, 78, 1.9)),
	shape(0xd6f0ff, "M 55 59 L 76 59 L 76 79 L 55 79 Z"), lines("M 65.5 59 L 65.5 79 M 55 69 L 76 69"),
}
