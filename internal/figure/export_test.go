package figure

// The tests need package maze, which imports this one.
var Minus, Cross, Length = minus, cross, length

const Tolerance = tolerance
