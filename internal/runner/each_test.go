package runner

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"
)

func TestEachKeepsTheOrderAndEndsAtAnError(t *testing.T) {
	items, broken := make([]int, 3*ahead), errors.New("broken")
	for i := range items {
		items[i] = i
	}
	var got []int
	var last error
	for n, err := range Each(t.Context(), 4, items, func(_ context.Context, n int) (int, error) {
		if time.Sleep(time.Duration(n%3) * time.Millisecond); n == 2*ahead {
			return n, broken
		}
		return n, nil
	}) {
		got, last = append(got, n), err
	}
	if !slices.Equal(got, items[:2*ahead+1]) || last != broken {
		t.Errorf("got %v, %v", got, last)
	}
}
