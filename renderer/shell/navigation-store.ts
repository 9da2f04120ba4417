import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export type View = 'start' | 'data' | 'lessons' | { analysis: string }

export const useNavigation = defineStore('navigation', () => ({
  view: shallowRef<View>('start'),
  showsManual: shallowRef(false),
}))
