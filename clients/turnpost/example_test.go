package turnpost_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// A new player challenges the server's own bot, and moves when told to.
func Example() {
	ctx := context.Background()
	client := turnpost.New(server, "")
	login, err := client.RegisterPlayer(ctx, turnpost.RegisterRequest{Username: "anna", Password: "a long secret"})
	if err != nil {
		log.Fatal(err)
	}
	client.Token = login.Token

	if _, err := client.CreateGame(ctx, turnpost.ChallengeRequest{Variant: "chess", Opponent: "practice", Side: "white"}); err != nil {
		log.Fatal(err)
	}
	for notification, err := range client.Watch(ctx, "") {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(notification.Type)
		if notification.Type == "your_turn" {
			game, err := client.MakeMove(ctx, notification.Game.ID, turnpost.MoveRequest{Move: "Nf3", Version: notification.Game.Version})
			if err != nil {
				log.Fatal(err)
			}
			fmt.Println(game.LastMove.Move, game.Turn)
			break
		}
	}
	// Output:
	// game_started
	// your_turn
	// g1f3 black
}

func ExampleProblem() {
	_, err := turnpost.New(server, "").AnalysePosition(context.Background(), turnpost.AnalysisRequest{
		Variant: "chess", Position: "4k3/8/8/8/8/8/8/N3N2K w - - 0 1", Moves: []string{"Nc2"},
	})
	fmt.Println(errors.Is(err, turnpost.ErrAmbiguousMove))
	if problem, ok := errors.AsType[*turnpost.Problem](err); ok {
		fmt.Println(problem.Status, problem.Field, problem.Candidates)
	}
	// Output:
	// true
	// 422 moves[0] [a1c2 e1c2]
}

// A list asks for its pages as they are needed.
func ExampleClient_ListVariants() {
	for variant, err := range turnpost.New(server, "").ListVariants(context.Background(), &turnpost.ListVariantsParams{Limit: 2}) {
		if err != nil {
			log.Fatal(err)
		}
		if variant.Family == "draughts" {
			fmt.Println(variant.ID)
		}
	}
	// Output:
	// dam
	// english
	// russian
	// brazilian
	// international
}

func ExampleWithIdempotencyKey() {
	client := register("bob")
	ctx, key := context.Background(), turnpost.WithIdempotencyKey("the challenge of week 12")
	first, err := client.CreateGame(ctx, turnpost.ChallengeRequest{Variant: "dam"}, key)
	if err != nil {
		log.Fatal(err)
	}
	again, err := client.CreateGame(ctx, turnpost.ChallengeRequest{Variant: "dam"}, key)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(first.ID == again.ID)
	// Output: true
}
