// The character system with buffered input and output, as a competent Go programmer would write it.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

func number(text string) int {
	value, _ := strconv.Atoi(text)
	return value
}

func main() {
	in := bufio.NewScanner(bufio.NewReaderSize(os.Stdin, 1<<16))
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	defer out.Flush()
	line := func() string {
		in.Scan()
		return strings.TrimSpace(in.Text())
	}

	kind, name, health := line(), line(), number(line())
	first, second, count := number(line()), number(line()), number(line())
	maxHealth, ability, power := health, "", 0
	attack := map[string]int{"warrior": first, "mage": first * 2, "archer": first + 5}[kind]

	for i := 0; i < count; i++ {
		words := strings.Fields(line())
		switch words[0] {
		case "status":
			fmt.Fprintf(out, "%s: %d/%d HP\n", name, health, maxHealth)
		case "attack":
			fmt.Fprintf(out, "%s attacks for %d damage\n", name, attack)
		case "defend":
			damage := number(words[1])
			switch {
			case kind == "warrior":
				damage -= second
			case kind == "mage":
				damage -= second / 2
			case second > 10:
				damage -= damage / 4
			}
			if damage < 1 {
				damage = 1
			}
			if health -= damage; health < 0 {
				health = 0
			}
			fmt.Fprintf(out, "%s takes %d damage\n", name, damage)
		case "setability":
			ability, power = words[1], number(words[2])
		case "useability":
			switch {
			case kind != "mage":
			case ability == "fire":
				fmt.Fprintf(out, "Casts fireball for %d damage\n", power)
			case ability == "ice":
				fmt.Fprintf(out, "Casts ice shard for %d damage\n", power)
			case ability == "strike":
				fmt.Fprintf(out, "Performs power strike at %dx damage\n", power)
			default:
				out.WriteString("No ability set\n")
			}
		}
	}
}
