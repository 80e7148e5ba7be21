package book

import "image/color"

// The inks stay apart when printed in grey.
var (
	black    = color.RGBA{A: 255}
	grey     = color.RGBA{96, 96, 96, 255}
	faded    = color.RGBA{140, 140, 140, 255} // the walls of an answer, behind its route
	pale     = color.RGBA{208, 208, 208, 255}
	faint    = color.RGBA{228, 228, 228, 255}
	white    = color.RGBA{255, 255, 255, 255}
	navy     = color.RGBA{31, 54, 102, 255}
	slate    = color.RGBA{43, 47, 58, 255}
	startInk = color.RGBA{18, 128, 84, 255}
	goalInk  = color.RGBA{214, 84, 10, 255}
	routeInk = color.RGBA{200, 24, 64, 255}
)
