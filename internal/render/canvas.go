package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// The inks of a GIF. The archers' are told apart by people with colour
// blindness too, and each archer also carries its number.
var (
	paper   = color.RGBA{0xff, 0xff, 0xff, 0xff}
	ground  = color.RGBA{0xf0, 0xef, 0xea, 0xff}
	inRange = color.RGBA{0xd8, 0xe6, 0xf4, 0xff}
	stone   = color.RGBA{0x8a, 0x8f, 0x98, 0xff}
	ink     = color.RGBA{0x2b, 0x30, 0x3b, 0xff}
	red     = color.RGBA{0xd0, 0x31, 0x2d, 0xff}
	archers = []color.RGBA{{0x00, 0x66, 0xb8, 0xff}, {0xc2, 0x61, 0x00, 0xff}, {0x00, 0x85, 0x64, 0xff}}
)

// blends returns the inks and five steps between each two, for smooth edges.
func blends() (p color.Palette) {
	inks := append([]color.RGBA{paper, ground, inRange, stone, ink, red}, archers...)
	for i, a := range inks {
		p = append(p, a)
		for _, b := range inks[:i] {
			for step := 1; step <= 5; step++ {
				mix := func(x, y uint8) uint8 { return uint8((int(x)*step + int(y)*(6-step)) / 6) }
				p = append(p, color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff})
			}
		}
	}
	return p
}

// A point is in pixels. As a complex number it adds, scales and turns for free.
type point = complex128

// A canvas draws shapes with smooth edges.
type canvas struct {
	*image.RGBA
	shapes vector.Rasterizer
}

func (c *canvas) polygon(ink color.RGBA, corners ...point) {
	var box image.Rectangle
	for _, p := range corners {
		x, y := int(real(p)), int(imag(p))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	box = box.Intersect(c.Rect)
	c.shapes.Reset(box.Dx(), box.Dy())
	for i, p := range corners {
		x, y := float32(real(p))-float32(box.Min.X), float32(imag(p))-float32(box.Min.Y)
		if i == 0 {
			c.shapes.MoveTo(x, y)
		} else {
			c.shapes.LineTo(x, y)
		}
	}
	c.shapes.ClosePath()
	c.shapes.Draw(c.RGBA, box, image.NewUniform(ink), image.Point{})
}

func (c *canvas) rectangle(ink color.RGBA, from, to point) {
	draw.Draw(c.RGBA, image.Rect(int(real(from)), int(imag(from)), int(real(to)), int(imag(to))), image.NewUniform(ink), image.Point{}, draw.Src)
}

func (c *canvas) disc(ink color.RGBA, centre point, radius float64) {
	var corners [32]point
	for i := range corners {
		corners[i] = centre + cmplx.Rect(radius, 2*math.Pi*float64(i)/float64(len(corners)))
	}
	c.polygon(ink, corners[:]...)
}

// towards returns a step of some length in the direction from one point to another.
func towards(from, to point, length float64) point { return cmplx.Rect(length, cmplx.Phase(to-from)) }

func (c *canvas) stroke(ink color.RGBA, from, to point, width float64) {
	side := towards(from, to, width/2) * 1i
	c.polygon(ink, from+side, to+side, to-side, from-side)
}

func (c *canvas) arrow(ink color.RGBA, from, to point, width float64) {
	head := towards(from, to, 3.5*width)
	c.stroke(ink, from, to-head*0.9, width)
	c.polygon(ink, to, to-head+head*0.55i, to-head-head*0.55i)
}

func (c *canvas) cross(ink color.RGBA, centre point, radius, width float64) {
	for _, arm := range []point{cmplx.Rect(radius, math.Pi/4), cmplx.Rect(radius, -math.Pi/4)} {
		c.stroke(ink, centre-arm, centre+arm, width)
	}
}

// text writes s at the height of a point, with that share of it to the point's left.
func (c *canvas) text(ink color.RGBA, face font.Face, at point, share float64, s string) {
	d := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(ink), Face: face}
	d.Dot = fixed.Point26_6{
		X: fixed.Int26_6(64*real(at) - share*float64(d.MeasureString(s))),
		Y: fixed.I((fixed.Int26_6(64*imag(at)) + face.Metrics().CapHeight/2).Round()),
	}
	d.DrawString(s)
}
