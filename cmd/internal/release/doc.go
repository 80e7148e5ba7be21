// Package release has only tests: of the project as others get it, and of its manual.
package release
