// gruid's jump point search. It answers as "routes" in benches/jobs.c does.
package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/anaseto/gruid"
	"github.com/anaseto/gruid/paths"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func numbers(file string) (all []int) {
	for bytes := must(os.ReadFile(file)); len(bytes) > 0; bytes = bytes[4:] {
		all = append(all, int(binary.NativeEndian.Uint32(bytes)))
	}
	return all
}

func main() {
	width := must(strconv.Atoi(os.Args[2]))
	height := must(strconv.Atoi(os.Args[3]))
	repeats := must(strconv.Atoi(os.Args[5]))
	isOpen := make([]bool, width*height)
	for place, tile := range numbers(os.Args[6]) {
		isOpen[place] = tile > 0
	}
	pairs := numbers(os.Args[7])
	passable := func(at gruid.Point) bool {
		return uint(at.X) < uint(width) && uint(at.Y) < uint(height) && isOpen[at.Y*width+at.X]
	}
	searcher := paths.NewPathRange(gruid.NewRange(0, 0, width, height))
	var path []gruid.Point
	searchAll := func() (steps int) {
		for ends := pairs; len(ends) > 0; ends = ends[4:] {
			from := gruid.Point{X: ends[0], Y: ends[1]}
			to := gruid.Point{X: ends[2], Y: ends[3]}
			path = searcher.JPSPath(path, from, to, passable, false)
			steps += len(path) - 1
		}
		return steps
	}
	steps := searchAll()
	start := time.Now()
	for range repeats {
		searchAll()
	}
	fmt.Println(time.Since(start).Nanoseconds()/int64(repeats*len(pairs)/4), steps, 0)
}
