// Package rating rates players and teams by the Weng-Lin method, in its
// Bradley-Terry form with full pairing: algorithm 1 of "A Bayesian
// Approximation Method for Online Ranking" (JMLR 12, 2011). Each side is
// compared with every other, so it serves any number of them.
package rating

import "math"

// The paper's parameters.
const (
	firstMu    = 25.0
	firstSigma = firstMu / 3
	beta       = firstSigma / 2
	kappa      = 0.0001
)

// drift is the doubt added before each game. Without it a regular's rating
// would freeze, however much they improved.
const drift = firstSigma / 100

// Rating is a belief about a skill: its mean and its standard deviation.
type Rating struct {
	Mu    float64 `cbor:"1,keyasint" json:"mu"`
	Sigma float64 `cbor:"2,keyasint" json:"sigma"`
}

// Newcomer is the rating before any game.
func Newcomer() Rating { return Rating{firstMu, firstSigma} }

// Shown is the number that players see. A newcomer has 1500.
func (r Rating) Shown() int { return int(math.Round(1500 + 30*(r.Mu-firstMu))) }

// Update gives the ratings after a game between teams of one or more. Place 1
// is best, and ties share.
func Update(teams [][]Rating, places []int) [][]Rating {
	drifted := make([][]Rating, len(teams))
	for i, team := range teams {
		for _, r := range team {
			drifted[i] = append(drifted[i], Rating{r.Mu, math.Hypot(r.Sigma, drift)})
		}
	}
	return bradleyTerry(drifted, places)
}

func bradleyTerry(teams [][]Rating, places []int) [][]Rating {
	mu, variance := make([]float64, len(teams)), make([]float64, len(teams))
	for i, team := range teams {
		for _, r := range team {
			mu[i] += r.Mu
			variance[i] += r.Sigma * r.Sigma
		}
	}
	after := make([][]Rating, len(teams))
	for i, team := range teams {
		var omega, delta float64
		for q := range teams {
			if q == i {
				continue
			}
			c := math.Sqrt(variance[i] + variance[q] + 2*beta*beta)
			expected := 1 / (1 + math.Exp((mu[q]-mu[i])/c))
			omega += variance[i] / c * (score(places[i], places[q]) - expected)
			delta += math.Sqrt(variance[i]) / c * variance[i] / (c * c) * expected * (1 - expected)
		}
		for _, r := range team {
			share := r.Sigma * r.Sigma / variance[i]
			after[i] = append(after[i], Rating{r.Mu + share*omega, r.Sigma * math.Sqrt(max(1-share*delta, kappa))})
		}
	}
	return after
}

func score(place, other int) float64 {
	switch {
	case place < other:
		return 1
	case place == other:
		return 0.5
	}
	return 0
}
