sweet_tooth: {label: Sweets, name: something sweet, thought: Is there any jam?, icon: pot, rises_in: 30h, weight: 0.4}
