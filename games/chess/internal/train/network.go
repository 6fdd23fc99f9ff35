package train

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"spelbord/games/chess/internal/engine"
	"spelbord/games/chess/internal/eval"
	"spelbord/games/chess/internal/nnue"
)

// term is one round of the network's training. A course is the games that one searcher plays in a row.
type term struct {
	courses, nodes int     // to play, and for each move
	drills         int     // how many courses of drills are still studied
	studies        int     // examples to study, times the games in a course
	rate           float64 // at the start
}

// plan is read-only. The tutor plays the first round, and the network the others. It
// needs ever fewer of the tutor's drills, which teach the tutor's mistakes too.
var plan = []term{
	{32, 120, 32, 22_000, 0.01},
	{16, 100, 20, 6000, 0.003},
	{16, 100, 16, 6000, 0.003},
	{24, 100, 12, 9000, 0.003},
	{24, 100, 8, 9000, 0.003},
	{24, 100, 8, 9000, 0.003},
	{24, 120, 6, 45_000, 0.004},
}

// Network trains the network on about so many games. It gives the same weights from the same seed on any machine.
func Network(tutor *eval.Weights, games int, seed uint64, report func(Round)) *nnue.Weights {
	return teach(plan, tutor, games, seed, report)
}

func teach(plan []term, tutor *eval.Weights, games int, seed uint64, report func(Round)) *nnue.Weights {
	random := rand.New(rand.NewPCG(seed, 0))
	s, total := newStudent(random), 0
	for _, t := range plan {
		total += t.courses
	}
	each := (games + total - 1) / total
	var courses [][]example
	drills := make([][]example, plan[0].courses)
	for round, t := range plan {
		network, first := s.weights().Network(), len(courses)
		courses = append(courses, make([][]example, t.courses)...)
		onEveryCore(t.courses, func(i int) {
			// Each course has a seed of its own, so the number of cores makes no difference.
			own := rand.New(rand.NewPCG(seed, uint64(1+first+i)))
			if round > 0 {
				courses[first+i] = examplesOf(playCourse(engine.NewSearcher(network, 1<<12), each, t.nodes, own))
				return
			}
			course := playCourse(engine.NewTutored(eval.New(tutor).Evaluate, 1<<12), each, t.nodes, own)
			courses[i], drills[i] = examplesOf(course), drillsOf(course, eval.New(tutor), rand.New(rand.NewPCG(^seed, uint64(i))))
		})
		drills = slices.Delete(drills, t.drills, len(drills))
		kept := slices.DeleteFunc(slices.Concat(courses, drills), func(course []example) bool { return len(course) == 0 })
		miss, count := s.fit(kept, t.studies*each/exampleBatch, t.rate, random), 0
		for _, course := range kept {
			count += len(course)
		}
		report(Round{round + 1, len(courses) * each, count, miss})
	}
	return s.weights()
}

func onEveryCore(jobs int, do func(job int)) {
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for job := range jobs {
		cores <- struct{}{}
		workers.Go(func() {
			do(job)
			<-cores
		})
	}
	workers.Wait()
}
