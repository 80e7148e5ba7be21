package figure

// The tests need package maze, which imports this one.
var Minus, Mistake, Length = minus, cross, length

const Tolerance = tolerance
