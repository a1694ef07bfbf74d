int(input())
raise SystemExit(42)
